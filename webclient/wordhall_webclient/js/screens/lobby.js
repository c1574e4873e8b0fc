/** Between games: the menu, a game's set-up and rules, and who else is in the hall. */

import { html, nothing } from "../../vendor/lit-html.js";
import { games } from "../games/index.js";
import { request } from "../session.js";
import { settings } from "../storage.js";
import { pageLanguage, t } from "../text.js";
import { formError, menu, submitting } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { listsOnOffer } from "../ui/lists.js";
import { fetched, lazy } from "../ui/loading.js";

const STRENGTHS = ["easy", "medium", "hard"];

/** @type {Fetched<LobbyMessage>} */
const figures = fetched("lobby", 3000);

/** @type {Record<string, {title: string, icon: string, draw: (rest: string[]) => Content}>} */
const pages = {
  ...Object.fromEntries(
    Object.entries(games).map(([mode, game]) => [
      mode,
      { title: `${mode}.title`, icon: mode, draw: () => setup(game) },
    ]),
  ),
  rooms: {
    title: "lobby.rooms",
    icon: "rooms",
    draw: lazy("rooms/entrance.js", "entrance"),
  },
  lists: { title: "lobby.lists", icon: "lists", draw: lazy("lists/lists.js", "lists") },
  record: { title: "lobby.record", icon: "record", draw: lazy("screens/record.js", "record") },
};

/** @param {string[]} route */
export function lobby([name, ...rest]) {
  const current = Object.keys(pages).includes(name) ? name : "quest";
  const tabs = Object.entries(pages).map(
    ([key, page]) =>
      html`<a href="#/${key}" aria-current=${key === current ? "page" : nothing}>${icon(page.icon)}${t(page.title)}</a>`,
  );
  return html`<div class="lobby" data-scene="lobby ${current} ${rest}">
    <nav class="tabs" aria-label=${t("lobby.menu")}>${tabs}</nav>
    ${pages[current].draw(rest)}
  </div>`;
}

/** @param {string[]} rules */
export function ruleList(rules) {
  return html`<ol class="rules">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>`;
}

/** @param {GameModule} game */
function setup(game) {
  return html`<div class="columns">
    <div class="card">${game.setup()}</div>
    <div class="stack">
      ${againstComputers()}
      <section class="card"><h2>${t("lobby.howToPlay")}</h2>${ruleList(game.rules())}</section>
      ${company(figures())}
    </div>
  </div>`;
}

/** So that a visitor with nobody to play has opponents. */
function againstComputers() {
  const play = submitting(async (fields) => {
    const strength = /** @type {Requests["host"]["strength"]} */ (fields.strength);
    settings.set("strength", strength);
    const list = listsOnOffer().find((each) => each.id.startsWith("sayings"))?.id ?? "sayings";
    const room = { list, rounds: 3, computers: 2, strength, turn_seconds: 0, names_language: pageLanguage };
    await request("host", { ...room, mode: "wheel", play: true, alone: true });
    await request("next");
  });
  const strengths = STRENGTHS.map((each) => [each, t(`strength.${each}`)]);
  return html`<form class="card stack" @submit=${play}>
    <h2>${t("lobby.wheel")}</h2><p>${t("lobby.wheelInvite")}</p>
    ${menu("strength", t("lobby.strength"), strengths, settings.get("strength", "medium"))} ${formError()}
    <button class="primary">${t("lobby.playComputers")}</button>
  </form>`;
}

/** @param {LobbyMessage | ErrorMessage | undefined} lobby */
function company(lobby) {
  if (lobby?.type !== "lobby") return nothing;
  const rows = lobby.leaders?.map(
    ({ rank, name, quests_won }) =>
      html`<li><span class="rank">${rank}</span><bdi>${name}</bdi><span>${t("lobby.quests", { count: quests_won })}</span></li>`,
  );
  const empty = html`<p class="muted"><a href="#/record">${t("lobby.beFirst")}</a></p>`;
  return html`<section class="card stack">
    <div class="heading"><h2>${rows ? t("lobby.topTen") : t("lobby.inHall")}</h2><p class="online">${t("lobby.online", { count: lobby.online })}</p></div>
    ${rows?.length ? html`<ol class="standings">${rows}</ol>` : rows ? empty : nothing}
  </section>`;
}
