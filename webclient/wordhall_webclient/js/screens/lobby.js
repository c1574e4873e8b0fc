/** Between games: the front page, and the pages that it leads to. */

import { html, nothing } from "../../vendor/lit-html.js";
import { games } from "../games/index.js";
import { request, session } from "../session.js";
import { t } from "../text.js";
import { codeField, formError, submitting, tell } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { fetched, laterParts, lazy } from "../ui/loading.js";
import { codeIn, opensOtherThanRoom } from "./codes.js";
import { daily, waitingWork } from "./today.js";

const FOR_PLAYERS = ["hangman", "dice", "wheel", "send", "record"];
const FOR_TEACHERS = ["homework", "rooms", "lists", "results"];

/** @type {Fetched<LobbyMessage>} */
const figures = fetched("lobby", 3000);

/** @type {Fetched<ClassesMessage>} */
const taught = fetched("classes", 60_000);

/** @type {Record<string, (rest: string[]) => Content>} */
const pages = {
  ...Object.fromEntries(Object.entries(games).map(([mode, game]) => [mode, () => setup(game)])),
  rooms: lazy("rooms/entrance.js", "entrance"),
  wheel: lazy("rooms/computers.js", "againstComputers"),
  daily: lazy("screens/daily-record.js", "dailyRecord"),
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
    ${name === "classes" && !rest.length && !session.pupil ? ways(FOR_TEACHERS) : nothing} ${pages[name](rest)}
  </div>`;
}

function frontPage() {
  const { pupil } = session;
  return html`<div class="lobby front" data-scene="lobby">
    <h1 class="visually-hidden" tabindex="-1">${t("lobby.hall")}</h1>
    ${pupil ? html`<a class="button primary" href="#/">${icon("home")} ${t("lobby.myWork")}</a>` : ownClasses()}
    ${waitingWork()}
    <div class="columns">
      <div class="card">${games.quest.setup(ruleList(games.quest.rules()))}</div>
      <div class="stack">${daily()} ${pupil ? nothing : together()} ${codeBox()}</div>
    </div>
    <nav aria-label=${t("lobby.more")}>${ways([...FOR_PLAYERS, ...FOR_TEACHERS.slice(pupil ? 1 : 0)])}</nav>
    ${company(figures())}
  </div>`;
}

function together() {
  const open = () =>
    Promise.all([import("../rooms/friends.js"), laterParts()])
      .then(([friends]) => friends.openForFriends())
      .catch(tell);
  return html`<div class="two-ways">
    <button class="card" @click=${open}>${icon("rooms")} ${t("page.friends")}</button>
    <a class="card button" href="#/classes">${icon("classes")} ${t("page.teach")}</a>
  </div>`;
}

/** @param {string[]} names  of pages */
function ways(names) {
  const title = (/** @type {string} */ name) => t(name in games ? `${name}.title` : `page.${name}`);
  return html`<ul class="ways more">${names.map((name) => way(name, title(name)))}</ul>`;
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

/** @param {string} page @param {string} title */
function way(page, title, about = "") {
  return html`<li class="card way">${icon(page.split("/")[0])}<span><a href="#/${page}" dir="auto">${title}</a><small>${about}</small></span></li>`;
}

function codeBox() {
  const join = submitting(async ({ code }) => {
    if (await opensOtherThanRoom(code)) return;
    await laterParts(); // with the sentences of its refusals
    await request("join", { code: codeIn(code) }).catch((refusal) => {
      if (refusal.code === "unknown_room") throw new Error(t("lobby.noSuchCode"));
      if (!["name_taken", "bad_name"].includes(refusal.code)) throw refusal;
      location.hash = `#/join/${codeIn(code)}`; // which can ask for another name
    });
  });
  return html`<form class="card stack" @submit=${join}>
    <div class="in-line">${codeField("", t("lobby.anyCode"))}<button>${t("lobby.go")}</button></div>${formError()}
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
