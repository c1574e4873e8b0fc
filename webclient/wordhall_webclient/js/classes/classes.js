/** A teacher's classes, and the pages of each. */

import { html, nothing } from "../../vendor/lit-html.js";
import { taughtClasses } from "../screens/lobby.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { dotted, t } from "../text.js";
import { fetched } from "../ui/loading.js";
import { notice, waiting } from "../ui/shell.js";
import { cards } from "./cards.js";
import { gameReport, gradebook } from "./gradebook.js";
import { people } from "./people.js";
import { pupilPage } from "./pupil.js";
import { registerForm } from "./register.js";
import { term } from "./term.js";
import { week } from "./week.js";

/** @type {Record<string, (group: ClassView, route: string[]) => Content>} */
const PAGES = {
  week,
  gradebook,
  pupils: people,
  pupil: pupilPage,
  cards,
  term,
  game: gameReport,
  add: registerForm,
};
const TABS = ["week", "gradebook", "pupils"];

/** @type {Fetched<ClassDetailsMessage>} */
const details = fetched("class", 60_000);

/** @param {string[]} route */
export function classes([id, page = "week", ...rest]) {
  const all = taughtClasses();
  if (session.pupil) return notice(t("page.classes"), t("classError.notYours"));
  if (id === "new" || (all?.length === 0 && !Number(id))) return registerForm();
  if (!all) return waiting();
  if (id === "term") {
    const latest = all.find((each) => each.id === settings.get("class", "")) ?? all[0];
    location.replace(`#/classes/${latest.id}/term/${page}`);
    return waiting();
  }
  if (!id) return listing(all);
  const answer = details({ class: id }, `${session.changes} ${session.refusals}`);
  if (answer?.type !== "class") return answer ? notice(t("page.classes"), answer.message) : waiting();
  settings.set("class", id);
  const tab = (/** @type {string} */ name) =>
    html`<a class="chip ${name === page ? "chosen" : ""}" href="#/classes/${id}/${name}" aria-current=${name === page ? "page" : nothing}>${t(`class.${name}`)}</a>`;
  return html`<div class="heading class-head">
      <h1 tabindex="-1" dir="auto">${answer.class.name}</h1>
      <nav class="chips" aria-label=${t("class.pages")}>${TABS.map(tab)}</nav>
    </div>
    ${(Object.keys(PAGES).includes(page) ? PAGES[page] : week)(answer.class, rest)}`;
}

/** @param {ClassSummary[]} all */
function listing(all) {
  const row = (/** @type {ClassSummary} */ { id, name, pupils, teachers }) =>
    html`<li><a href="#/classes/${id}"><b><bdi>${name}</bdi></b></a>
      <small>${dotted([t("common.pupils", { count: pupils }), ...teachers.map((each) => html`<bdi>${each.name}</bdi>`)])}</small></li>`;
  return html`<section class="card stack setting">
    <div class="heading"><h1 tabindex="-1">${t("page.classes")}</h1><a class="button primary" href="#/classes/new">${t("class.new")}</a></div>
    <ul class="rows">${all.map(row)}</ul>
  </section>`;
}
