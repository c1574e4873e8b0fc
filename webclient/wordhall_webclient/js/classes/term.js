/** Setting a term: a week's work for each unit of a list, shown as a calendar before anything is set. */

import { html, keyed, live, nothing } from "../../vendor/lit-html.js";
import { taughtClasses } from "../screens/lobby.js";
import { query, request, session } from "../session.js";
import { settings } from "../storage.js";
import { dotted, t } from "../text.js";
import { hasVoice, howToGetVoice } from "../ui/clips.js";
import { formError, menu, promptMenu, submitting } from "../ui/forms.js";
import { listsOnOffer } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { notify } from "../ui/messages.js";
import { Selection } from "../ui/selection.js";
import { redraw } from "../view.js";
import {
  dayAndTime,
  dayOf,
  daysAfter,
  fieldValue,
  mondayOf,
  shortDate,
  timeOf,
  weekdayName,
} from "./dates.js";
import { alreadySet, calendar, lessonOn, lessonsOf } from "./term-plan.js";
import { weeks } from "./week.js";

const USUAL = { from: "0", ending: "test", on: "4", until: "18:00" };
const COPY = "class-";
const MOST_TRIES = 30;

/** @typedef {import("./term-plan.js").Piece} Piece */

/** What the form holds, once it has been touched. @type {Record<string, string>} */
let entered = {};
/** @type {Set<number>} */
const holidays = new Set();
const selection = new Selection();
let progress = "";
/** @type {Fetched<WeekMessage>} */
const copied = fetched("week", 600_000);

addEventListener("hashchange", () => {
  entered = {};
  holidays.clear();
  selection.clear();
});

/** @param {ClassView} group @param {string[]} route  may name the list */
export function term(group, [linked]) {
  const sources = [
    ...listsOnOffer().flatMap(({ id, title, units }) => (units > 1 ? [[id, title]] : [])),
    ...(taughtClasses() ?? []).flatMap(({ id, name }) =>
      id === group.id ? [] : [[COPY + id, t("term.sameAs", { name })]],
    ),
  ];
  const paste = html`<a class="button ${sources.length ? "small" : "primary"}" href="#/lists/new">${t("term.paste")}</a>`;
  if (!sources.length)
    return html`<section class="card stack setting"><h2>${t("term.heading")}</h2><p>${t("term.needsList")}</p>${paste}</section>`;
  const [source, name] = sources.find(([id]) => id === (entered.source ?? linked)) ?? sources[0];
  const { lessons, fields } = source.startsWith(COPY)
    ? fromClass(source.slice(COPY.length))
    : fromList(source, name);
  const now = Date.now() / 1000;
  const first = mondayOf(
    entered.first ? new Date(`${entered.first}T12:00`).getTime() / 1000 : daysAfter(now, 4),
  );
  const known = weeks({ class: group.id }, progress ? "" : session.changes);
  const plan = calendar(lessons, first, holidays, known?.type === "week" ? known.work : [], now);
  /** Why it needn't be set. @param {Piece} piece */
  const needless = (piece, work = known?.type === "week" ? known.work : []) => {
    const earlier = alreadySet(piece, work, now);
    if (earlier) return t("term.isSet", { date: dayOf(earlier.opens) });
    return piece.due && piece.due <= now ? t("term.isPast") : "";
  };
  const pieces = plan.flatMap(({ monday, lesson }) => lesson?.pieces(monday) ?? []);
  const count = plan.filter(({ monday, lesson }) =>
    lesson?.pieces(monday).some((each) => !needless(each)),
  ).length;
  const set = submitting(async () => {
    const { work } = await query("week", { class: group.id });
    await setAll(
      group,
      pieces.filter((each) => !needless(each, work)),
    );
    settings.set("term", Object.fromEntries(Object.keys(USUAL).map((name) => [name, pattern()[name]])));
    notify(t("term.done"));
    location.hash = `#/classes/${group.id}`;
  });
  const note = (/** @type {{target: HTMLInputElement}} */ { target: { name, value } }) => {
    if (name && value) entered = { ...entered, [name]: value };
    if (name === "source") entered = { ...entered, prompt: "", firstCopied: "", lastCopied: "" };
    redraw();
  };
  const row = (/** @type {(typeof plan)[number]} */ { monday, lesson }) => html`<li>
    <label class="choice"><input type="checkbox" .checked=${live(Boolean(lesson))} @change=${() => [holidays.delete(monday) || holidays.add(monday), redraw()]}>
      <span><b>${shortDate(monday)}</b> · <bdi>${lesson?.title ?? t("term.holiday")}</bdi>
        ${lesson?.pieces(monday).map((piece) => described(piece, needless(piece)))}</span></label></li>`;
  return html`<form class="halves" @submit=${set} @input=${note}>
    <div class="card stack">
      <div class="heading"><h2>${t("term.heading")}</h2>${paste}</div>
      ${menu("source", t("term.source"), sources, source)}
      <label class="field">${t("term.first")}<input type="date" name="first" required min=${fieldValue(mondayOf(now)).slice(0, 10)} max="2199-01-01" value=${entered.first ?? fieldValue(first).slice(0, 10)}></label>
      ${keyed(source, fields)}
    </div>
    <div class="card stack calendar">
      <h2>${t("term.calendar")}</h2><p class="muted">${t("term.untick")}</p>
      <ol class="rows">${plan.map(row)}</ol>
      ${formError()}
      <button class="primary wide" ?disabled=${!count && !progress}>${progress || t("term.set", { count })}</button>
    </div>
  </form>`;
}

/** @returns {Record<string, string>} */
function pattern() {
  return { ...USUAL, ...settings.get("term", {}), ...entered };
}

/** @param {string} list @param {string} title */
function fromList(list, title) {
  const { units, language, unclued, isTranslation } = selection.of(list);
  const [{ from, ending, on, until }, voiced] = [pattern(), hasVoice(language)];
  const prompt = /** @type {Work["prompt"]} */ (
    entered.prompt || (unclued || (voiced && !isTranslation) ? "speak" : "show")
  );
  const chosen = { from: Number(from), ending: ending.replace("nothing", ""), on: Number(on), until, prompt };
  const words = { ...selection.fields, list };
  const lessons = units
    .filter((unit) => !words.reverse || unit.reversible)
    .map((unit) =>
      lessonOn(
        words,
        unit,
        [...`${unit.name || t("selection.noUnit")} · ${title}`].slice(0, 60).join("").trim(),
        chosen,
        voiced,
      ),
    );
  const days = [0, 1, 2, 3, 4, 5, 6].map((day) => [day, weekdayName(day)]);
  const endings = ["test", "room", "homework", "nothing"].map((each) => [each, t(`term.${each}`)]);
  const fields = html`<div class="fields">${menu("from", t("term.from"), days, from)} ${menu("ending", t("term.then"), endings, ending)}</div>
    <div class="fields">${menu("on", t("term.on"), days, on)}
      <label class="field">${t("term.until")}<input type="time" name="until" required min="00:01" value=${until}></label></div>
    ${ending === "test" && unclued && !voiced ? [html`<p class="note">${t("term.inRoom")}</p>`, howToGetVoice(language)] : nothing}
    <details><summary>${t("term.more")}</summary><div class="stack">${keyed(prompt, promptMenu(prompt))} ${selection.draw(false)}</div></details>`;
  return { lessons, fields };
}

/** @param {string} id */
function fromClass(id) {
  const answer = copied({ class: id });
  const all = lessonsOf(answer?.type === "week" ? answer.work : []);
  const [first, last] = [Number(entered.firstCopied || 0), Number(entered.lastCopied || all.length - 1)];
  const choices = all.map(({ monday, title }, at) => [at, `${shortDate(monday)} · ${title}`]);
  const fields = all.length
    ? [
        menu("firstCopied", t("term.firstCopied"), choices, first),
        menu("lastCopied", t("term.lastCopied"), choices, last),
      ]
    : html`<p class="muted">${t(answer ? "term.nothingToCopy" : "common.wait")}</p>`;
  return { lessons: all.slice(first, last + 1), fields };
}

/** @param {Piece} piece @param {string} needless */
function described({ purpose, opens, due, room_test }, needless) {
  const span = !due
    ? dayOf(opens)
    : t(dayOf(opens) === dayOf(due) ? "term.oneDay" : "term.span", {
        from: dayOf(opens),
        to: dayOf(opens) === dayOf(due) ? timeOf(due) : dayAndTime(due),
      });
  return html`<small>${dotted([t(`purpose.${purpose}`), needless || span])}</small>
    ${room_test && !needless ? html`<small>${dotted([t("term.room"), dayOf(room_test)])}</small>` : nothing}`;
}

/** One by one, so that no other player waits for a whole term to be stored. @param {ClassView} group @param {Piece[]} pieces */
async function setAll(group, pieces) {
  try {
    for (const [done, piece] of pieces.entries()) {
      progress = t("term.progress", { done, count: pieces.length });
      await patiently(() => request("set_challenge", { ...piece, class: group.id }));
    }
  } finally {
    progress = "";
  }
}

/** A whole year goes past the rate at which work may be set. @param {() => Promise<unknown>} send */
async function patiently(send) {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (refusal) {
      if (/** @type {ErrorMessage} */ (refusal).code !== "slow_down" || tries === MOST_TRIES) throw refusal;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}
