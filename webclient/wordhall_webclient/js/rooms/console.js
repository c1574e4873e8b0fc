/** The host's console. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { ruleList } from "../screens/lobby.js";
import { session } from "../session.js";
import { inTab } from "../storage.js";
import { t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { act } from "../ui/forms.js";
import { fetched } from "../ui/loading.js";
import { origin, qrCode, toCopy } from "../ui/sharing.js";
import { friendsLobby } from "./friends.js";
import { roomGames } from "./games/index.js";
import { hostForm } from "./host-form.js";
import {
  bigCode,
  countdown,
  inPlay,
  lastWord,
  phaseTitle,
  podium,
  roomTitle,
  skippedNote,
  teamStandings,
} from "./parts.js";
import { leaveForRooms, ownResult } from "./player.js";
import { report, shownRace } from "./report.js";
import { roster } from "./roster.js";

/** @type {Fetched<InvitationMessage>} */
const invitations = fetched("invitation", 60_000);

/** @param {RoomView} room @param {Content} [extra]  one more button */
export function hostConsole(room, extra) {
  const over = room.phase === "over";
  if (room.friends && !inPlay(room))
    return friendsLobby(room, steering(room), [roster(room), invitationCard(room), report(room)]);
  return html`<div class="lobby console ${over ? "over" : ""}" data-scene="console" data-step="${room.race} ${room.round} ${room.phase} ${room.paused}">
    <section class="card stack">
      <div class="heading">
        <div><h1 tabindex="-1">${phaseTitle(room)}</h1><small><bdi>${roomTitle(room)}</bdi> ${room.rounds ? `· ${t(room.purpose ? "common.words" : "host.roundCount", { count: room.rounds })}` : nothing}</small></div>
        <span class="actions">${countdown(room)}<button class="small" @click=${() => newRoom(room)}>${t("host.newRoom")}</button></span>
      </div>
      ${over ? [podium(room.teams ?? room.standings), ownResult(room), lastWord(room)] : nothing}
      ${inPlay(room) && room.game ? roomGames[room.mode].host(room.game, room) : nothing}
      ${room.own_words ? nothing : skippedNote(room)}
      ${room.phase === "lobby" ? roomGames[room.mode].lobby?.(room, Boolean(session.game)) : teamStandings(room)}
      ${room.phase === "lobby" && room.local ? [teamList(room), ruleList(roomGames[room.mode].rules(room))] : nothing}
      <div class="actions">${over ? rematches(room) : (room.phase === "round" && roomGames[room.mode].steering?.(room)) || steering(room)} ${extra}</div>
    </section>
    ${over ? html`<details class="card"><summary>${t("host.change")}</summary>${hostForm(undefined, room)}</details>` : nothing}
    ${over ? report(room) : nothing} ${room.joinable ? [roster(room), invitationCard(room)] : nothing} ${over ? nothing : report(room)}
  </div>`;
}

/** Leaving in mid-game asks by itself. @param {RoomView} room */
async function newRoom(room) {
  const others = room.players - (session.game ? 1 : 0);
  const question = {
    title: t("host.askNewRoom"),
    body: t("host.newRoomWhat", { count: others }),
    yes: t("host.newRoom"),
    no: t("common.stay"),
    risky: true,
  };
  if (inPlay(room) || !others || (await ask(question))) leaveForRooms();
}

/** @param {RoomView} room */
function teamList({ teams }) {
  return html`<ul class="chips company">${teams?.map(({ name }) => html`<li class="chip chosen"><bdi>${name}</bdi></li>`)}</ul>`;
}

/** The buttons that lead through the rounds. @param {RoomView} room */
export function steering(
  { mode, phase, round, rounds, paused, idle, grid, players, own_words },
  inFull = true,
) {
  const missing = own_words && phase === "lobby" && own_words.offers > 1 ? players - own_words.offers : 0;
  const question = {
    title: t("offer.askStart"),
    body: t("offer.missing", { count: missing }),
    yes: t(`${mode}.start`),
  };
  const next = async () => (missing <= 0 || (await ask(question))) && act("next", { round, phase });
  const finish = async () => {
    const question = {
      title: t(`${mode}.askEnd`),
      body: t("host.endWhat"),
      yes: t(`${mode}.end`),
    };
    if (await ask({ ...question, risky: true })) act("finish");
  };
  const afterReveal = round < rounds ? t("host.nextRound") : t("host.showResults");
  const onward =
    phase === "lobby" ? t(`${mode}.start`) : phase === "round" ? t("host.endRound") : afterReveal;
  const more = html`<button @click=${() => act("adjust", { paused: !paused })}>${paused ? t("host.resume") : t("host.pause")}</button>
    ${idle && grid ? html`<button @click=${() => act("adjust", { paused: true })}>${t("host.holdPause")}</button>` : nothing}
    <button @click=${finish}>${t(`${mode}.end`)}</button>`;
  return html`<button class="primary" ?disabled=${phase === "lobby" && !players} @click=${next}>${onward}</button>
    ${own_words && phase === "round" ? html`<button @click=${() => act("next", { round, phase, skip: true })}>${t("race.skipWord")}</button>` : nothing}
    ${phase === "lobby" || !(inFull || paused) ? nothing : more}`;
}

/** @param {RoomView} room */
function rematches(room) {
  const race = shownRace(room);
  const missed =
    race && race !== room.race ? t(`${room.mode}.rematchMissed`, { race }) : t("host.rematchMissed");
  return html`<button class="primary" @click=${() => act("rematch", { words: "new" })}>${t("host.rematchNew")}</button>
    ${room.own_words || roomGames[room.mode].without?.includes("missed") ? nothing : html`<button @click=${() => act("rematch", { words: "missed", race })}>${missed}</button>`}`;
}

/** @param {RoomView} room */
function invitationCard(room) {
  const answer = invitations({ origin }, room.code);
  const invitation = answer?.type === "invitation" ? answer : undefined;
  // The new tab gets a copy of this one's storage. A key in its address would stay in the browser's history.
  const openProjector = (/** @type {Event} */ event) => {
    inTab.set("projector", room.projector);
    if (inTab.lasts("projector") && window.open("projector")) event.preventDefault();
    inTab.set("projector");
  };
  const setting = (
    /** @type {"locked" | "auto" | "reactions"} */ name,
    /** @type {string} */ label,
  ) => html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(room[name])} @change=${() => act("adjust", { [name]: !room[name] })}>${label}
  </label>`;
  const ways = html`<div><h2>${t("lobby.code")}</h2>${bigCode(room.code)}</div>
    ${room.phase === "over" ? nothing : qrCode(invitation)}
    ${toCopy(t("host.joinLink"), invitation?.url ?? `${origin}#/join/${room.code}`)}`;
  const leave = async () => {
    if ((await act("leave")) && room.for_class) location.hash = `#/classes/${room.for_class}`;
  };
  return html`<section class="card stack invitation" aria-label=${t("host.joining")}>
    ${room.for_class ? html`<p>${t("class.noLink")}</p>` : ways}
    <a class="button" href="projector#${room.projector}" target="_blank" rel="noopener" @click=${openProjector}>${t("host.projector")}</a>
    ${setting("locked", t("host.lock"))} ${room.purpose ? nothing : [setting("auto", t("host.auto")), setting("reactions", t("host.reactions"))]}
    <button class="link" @click=${leave}>${t(room.for_class ? "class.backTo" : "host.leave")}</button>
  </section>`;
}
