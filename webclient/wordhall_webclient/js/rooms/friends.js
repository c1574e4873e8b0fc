/** An evening with friends: the lobby in which its host chooses each game. */

import { html, nothing } from "../../vendor/lit-html.js";
import { request, session, unanswered } from "../session.js";
import { pageLanguage, t } from "../text.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { chosenLanguage } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { origin, qrCode, toCopy } from "../ui/sharing.js";
import { roomGames } from "./games/index.js";
import { hostForm, resetHostForm } from "./host-form.js";
import { bigCode, company, listTitleOf, podium, tally } from "./parts.js";
import { ownResult } from "./player.js";

/** Each has a picture, and the sentence `friends.<name>`. @type {Record<string, Partial<Requests["rematch"]>>} */
const GAMES = {
  echo: { mode: "echo", list: "things", rounds: 0, seconds: 45, auto: false },
  wheel: { mode: "wheel", list: "situations", rounds: 3, auto: true },
  race: { mode: "race", list: "places", rounds: 5, seconds: 60, auto: true },
  own: { mode: "race", own_words: true, seconds: 90, auto: true },
};

/** @type {Record<string, string>} */
const PICTURES = {
  echo: "M3 4h11v8H8l-3 3v-3H3zm14 5h4v8h-2v3l-3-3h-6v-2",
  race: "M5 21V4h14v10H5M5 9h14M9.7 4v10m4.6-10v10",
  own: "m4 20 1-5L16 4l4 4L9 19zm9 0h7",
};

/** @param {string} name */
function picture(name) {
  return !PICTURES[name]
    ? icon(name)
    : html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PICTURES[name]} /></svg>`;
}

/** @type {Fetched<InvitationMessage>} */
const invitations = fetched("invitation", 60_000);

export function openForFriends() {
  if (session.room || unanswered("host").length) return; // a second tap
  return request("host", /** @type {Requests["host"]} */ ({ ...settingsOf("race"), friends: true }));
}

/** With the built-in list in the language of the words, where there is one. @param {string} name */
function settingsOf(name) {
  const [language, game] = [chosenLanguage(), GAMES[name]];
  const list = session.lists.find(({ id }) => id === `${game.list}-${language}`)?.id ?? game.list;
  return { ...game, list, language, names_language: pageLanguage };
}

/** @param {RoomView} room */
export function gameCards(room) {
  const chosen = room.phase === "over" ? "" : room.own_words && room.mode === "race" ? "own" : room.mode;
  const card = (/** @type {string} */ name) =>
    html`<button class="game-card" aria-pressed=${name === chosen} @click=${() => name === chosen || act("rematch", settingsOf(name)).then(resetHostForm)}>
      ${picture(name)}<b>${t(name === "own" ? "race.ownWords" : `${name}.title`)}</b><small>${t(`friends.${name}`)}</small>
    </button>`;
  return html`<div class="game-cards">${Object.keys(GAMES).map(card)}</div>`;
}

/** Between games. @param {RoomView} room @param {Content} start  its button @param {Content} more  folded away */
export function friendsLobby(room, start, more) {
  const over = room.phase === "over";
  /** At once, so that Start plays what the form shows. @param {{target: HTMLInputElement}} event */
  const apply = ({ target }) =>
    over || target.form?.querySelector("button.primary")?.dispatchEvent(new MouseEvent("click"));
  return html`<div class="lobby console friends" data-scene="friends" data-step="${room.race} ${room.phase}">
    <section class="card stack">
      <h1 tabindex="-1">${t(over ? "room.results" : "page.friends")}</h1>
      ${over ? [podium(room.teams ?? room.standings), ownResult(room)] : [invitation(room), company(room)]} ${tally(room)}
    </section>
    <section class="card stack">
      <h2>${t(over ? "friends.next" : "friends.choose")}</h2>
      ${gameCards(room)}
      ${over ? nothing : [roomGames[room.mode].lobby?.(room, Boolean(session.game)), html`<div class="actions starting"><small><bdi>${listTitleOf(room)}</bdi></small>${start}</div>`]}
    </section>
    <details class="card" @change=${apply}><summary>${t("friends.settings")}</summary>${hostForm(undefined, room)}</details>
    <details class="card"><summary>${t("friends.more")}</summary><div class="stack">${more}</div></details>
  </div>`;
}

/** @param {RoomView} room */
function invitation({ code }) {
  const answer = invitations({ origin }, code);
  const known = answer?.type === "invitation" ? answer : undefined;
  const url = known?.url ?? `${origin}#/join/${code}`;
  // It exists only on https, and is refused when the person closes its sheet.
  const share = () => navigator.share({ url }).catch(() => {});
  return html`<div class="beside-qr"><div class="stack">${bigCode(code)}
      ${"share" in navigator ? html`<button @click=${share}>${icon("send")} ${t("friends.share")}</button>` : nothing}</div>
      ${qrCode(known)}</div>
    ${toCopy(t("host.joinLink"), url)}`;
}
