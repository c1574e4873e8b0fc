/** Between games: the front page, and the pages that it leads to. */

import { html, nothing } from "../../vendor/lit-html.js";
import { games } from "../games/index.js";
import { request, session } from "../session.js";
import { settings } from "../storage.js";
import { pageLanguage, t } from "../text.js";
import { codeField, formError, menu, submitting } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { listsOnOffer } from "../ui/lists.js";
import { fetched, lazy } from "../ui/loading.js";
import { opensCard } from "./login.js";
import { today } from "./today.js";

const STRENGTHS = ["easy", "medium", "hard"];

/** @type {Fetched<LobbyMessage>} */
const figures = fetched("lobby", 3000);

/** @type {Fetched<ClassesMessage>} */
const taught = fetched("classes", 60_000);

/** @type {Record<string, (rest: string[]) => Content>} */
const pages = {
  ...Object.fromEntries(Object.entries(games).map(([mode, game]) => [mode, () => setup(game)])),
  rooms: lazy("rooms/entrance.js", "entrance"),
  send: lazy("challenges/setting.js", "sendWord"),
  homework: lazy("challenges/setting.js", "setHomework"),
  lists: lazy("lists/lists.js", "lists"),
  results: lazy("challenges/results.js", "results"),
  classes: lazy("classes/classes.js", "classes"),
  record: lazy("screens/record.js", "record"),
};

/** @param {string[]} route */
export function lobby([name, ...rest]) {
  if (name === "quest" || !Object.keys(pages).includes(name)) return frontPage();
  return html`<div class="lobby" data-scene="lobby ${name} ${rest}">
    <nav class="way-back"><a class="button quiet" href="#/">${icon("back")} ${t("lobby.hall")}</a></nav>
    ${pages[name](rest)}
  </div>`;
}

function frontPage() {
  const others = Object.keys(games).filter((mode) => mode !== "quest");
  const { pupil } = session;
  return html`<div class="lobby" data-scene="lobby">
    <h1 class="visually-hidden" tabindex="-1">${t("lobby.hall")}</h1>
    ${pupil ? html`<a class="button primary" href="#/">${icon("home")} ${t("lobby.myWork")}</a>` : ownClasses()}
    <div class="columns">
      <div class="stack">
        ${today()}
        <h2 class="part">${t("lobby.alone")}</h2>
        <div class="card stack">
          ${games.quest.setup()}
          <details><summary>${t("lobby.howToPlay")}</summary>${ruleList(games.quest.rules())}</details>
        </div>
        <ul class="ways">${others.map((mode) => way(mode, t(`${mode}.title`), t(`${mode}.about`)))}</ul>
        ${againstComputers()}
      </div>
      <div class="stack">
        <h2 class="part">${t("lobby.together")}</h2>
        ${codeBox()}
        <ul class="ways">${["rooms", "send", ...(pupil ? [] : ["homework", "classes"])].map((page) => way(page))}</ul>
        <h2 class="part">${t("lobby.mine")}</h2>
        <ul class="ways">${["lists", "results", "record"].map((page) => way(page))}</ul>
        ${company(figures())}
      </div>
    </div>
  </div>`;
}

/** A teacher who returns sees them first. */
function ownClasses() {
  const link = (/** @type {ClassSummary} */ { id, name, pupils }) =>
    way(`classes/${id}`, name, t("common.pupils", { count: pupils }));
  const all = taughtClasses() ?? [];
  return all.length ? html`<ul class="ways">${all.map(link)}</ul>` : nothing;
}

/** Nothing until the answer has come. */
export function taughtClasses() {
  if (!session.player?.account) return [];
  const answer = taught({}, session.changes);
  return answer?.type === "classes" ? answer.classes : undefined;
}

/** @param {string} page */
function way(page, title = t(`page.${page}`), about = t(`about.${page}`)) {
  return html`<li class="card way">${icon(page.split("/")[0])}<span><a href="#/${page}" dir="auto">${title}</a><small>${about}</small></span></li>`;
}

function codeBox() {
  const join = submitting(
    ({ code }) =>
      opensCard(code) ||
      request("join", { code }).catch((refusal) => {
        if (!["name_taken", "bad_name"].includes(refusal.code)) throw refusal;
        location.hash = `#/join/${code.replace(/\W/g, "")}`; // which can ask for another name
      }),
  );
  return html`<form class="card stack" @submit=${join}>
    <div class="in-line">${codeField()}<button class="primary">${t("lobby.join")}</button></div>${formError()}
  </form>`;
}

/** @param {string[]} rules */
export function ruleList(rules) {
  return html`<ol class="rules">${rules.map((rule) => html`<li>${rule}</li>`)}</ol>`;
}

/** @param {GameModule} game */
function setup(game) {
  return html`<div class="columns">
    <div class="card">${game.setup()}</div>
    <section class="card"><h2>${t("lobby.howToPlay")}</h2>${ruleList(game.rules())}</section>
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
    <div><h3>${t("lobby.wheel")}</h3><small>${t("lobby.wheelInvite")}</small></div>
    <div class="in-line">
      ${menu("strength", t("lobby.strength"), strengths, settings.get("strength", "medium"))}
      <button class="primary">${t("lobby.playComputers")}</button>
    </div>
    ${formError()}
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
