/** A class's week at a glance, and its work of other weeks. */

import { html, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { dotted, said, t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";
import { named } from "./badge.js";
import { dayAndTime, dayOf } from "./dates.js";

/** @type {Fetched<WeekMessage>} */
export const weeks = fetched("week", 15_000);

/** @param {{title: string, title_key: string | null}} work */
export const titleOf = ({ title, title_key }) => said({ key: title_key, message: title });

/** A room's later games are numbered. @param {Pick<GradeColumn, "title" | "title_key" | "race">} column */
export const columnTitle = (column) => titleOf(column) + (Number(column.race) > 1 ? ` (${column.race})` : "");

/** Of its report. @param {ClassView} group @param {GradeColumn} column */
export function addressOf({ id }, { code, race }) {
  return race ? `#/classes/${id}/game/${code}/${race}` : `#/results/${code}`;
}

/** @param {ClassView} group */
export function week(group) {
  const answer = weeks({ class: group.id }, session.changes);
  if (answer?.type !== "week") return html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`;
  const { work, now, room } = answer;
  const current = work.filter(({ progress }) => progress);
  const coming = work.filter(({ opens }) => opens > now);
  const earlier = work.filter(({ progress, opens }) => !progress && opens <= now).reverse();
  return html`<div class="actions start">
      <a class="button ${work.length ? "" : "primary"}" href="#/classes/${group.id}/term">${t("term.heading")}</a>
      <a class="button" href="#/homework//${group.id}">${t("week.setWork")}</a>
      <a class="button" href="#/rooms//${group.id}">${t("week.openRoom")}</a>
    </div>
    ${room ? html`<p class="note heading">${t("week.roomOpen", { title: titleOf(room) })} <button class="small primary" @click=${() => act("join", { code: room.code })}>${t("host.open")}</button></p>` : nothing}
    <div class="columns">
      <div class="stack">
        ${current.length ? current.map((each) => workGlance(group, each, answer)) : html`<p class="card">${t("week.nothing")}</p>`}
        ${answer.games.map((each) => gameGlance(group, each))}
        ${others("coming", coming, !current.length)} ${others("earlier", earlier, false)}
      </div>
      ${hardest(group, answer)}
    </div>`;
}

/** @param {ClassView} group @param {Work} work @param {WeekMessage} week */
function workGlance(group, work, { now, games }) {
  const { code, title, purpose, words, opens, due, room_test } = work;
  const progress = /** @type {WorkProgress} */ (work.progress);
  const isOpen = !due || due > now;
  const giveTest = () => act("host", { class: group.id, list: `work-${code}`, purpose: "test" });
  const given = games.find(
    ({ column }) => column.purpose === "test" && column.title === title && column.at >= opens,
  );
  const test = html`<p class="note heading">${given ? t("week.testGiven", { date: dayOf(given.column.at) }) : t("week.roomTest", { date: dayOf(room_test ?? 0) })}
    <button class="small ${given ? "" : "primary"}" @click=${giveTest}>${t(given ? "week.giveAgain" : "week.giveTest")}</button></p>`;
  return glance(group, progress, {
    link: html`<a href="#/results/${code}">${t(`purpose.${purpose}`)} · <bdi>${titleOf(work)}</bdi></a>`,
    facts: [
      t("common.words", { count: words }),
      due && (isOpen ? t("daily.due", { date: dayAndTime(due) }) : t("attempt.closed")),
    ],
    headcount: purpose === "practice" ? "week.practiced" : "week.finished",
    missing:
      isOpen && progress.pupils > 1 && progress.not_begun.length === progress.pupils ? "" : "week.notBegun",
    isOpen,
    more: room_test ? test : nothing,
  });
}

/** @param {ClassView} group @param {ClassGame} game */
function gameGlance(group, { column, progress }) {
  return glance(group, progress, {
    link: html`<a href=${addressOf(group, column)}>${t(`gradebook.${column.purpose}`)} · <bdi>${columnTitle(column)}</bdi></a>`,
    facts: [t("common.words", { count: column.out_of }), dayOf(column.at)],
    headcount: "week.tookPart",
    missing: "week.notThere",
  });
}

/**
 * @param {ClassView} group @param {WorkProgress} progress
 * @param {{link: Content, facts: unknown[], headcount: string, missing: string, isOpen?: boolean, more?: Content}} parts  two are keys
 */
function glance(
  group,
  { pupils, finished, not_begun, stuck },
  { link, facts, headcount, missing, isOpen, more },
) {
  /** @param {string} id @param {string} [figure] */
  const chip = (id, figure) => {
    const pupil = group.pupils.find((each) => each.id === id);
    return (
      pupil &&
      html`<li><a class="chip" href="#/classes/${group.id}/pupil/${id}">${named(pupil)}${figure}</a></li>`
    );
  };
  const part = (/** @type {string} */ heading, /** @type {Content[]} */ chips) =>
    chips.length ? html`<h3>${heading}</h3><ul class="chips">${chips}</ul>` : nothing;
  return html`<section class="card stack glance">
    <div class="heading"><div><h2>${link}</h2><small>${dotted(facts)}</small></div><b>${t(headcount, { finished, pupils })}</b></div>
    <progress max=${pupils || 1} value=${finished} aria-label=${t(headcount, { finished, pupils })}></progress>
    ${
      missing
        ? part(
            t(missing, { count: not_begun.length }),
            not_begun.map((id) => chip(id)),
          )
        : html`<p class="muted">${t("daily.nobody")}</p>`
    }
    ${part(
      t(isOpen ? "week.stuck" : "week.underHalf"),
      stuck.map(({ id, right, tried }) => chip(id, t("mark.of", { mark: right, count: tried }))),
    )}
    ${more}
  </section>`;
}

/** @param {ClassView} group @param {WeekMessage} week */
function hardest(group, { hardest }) {
  const style = hardest.every(({ has_clue }) => has_clue) ? "spell" : "letters";
  const race = () =>
    act("host", {
      class: group.id,
      list: `week-${group.id}`,
      rounds: hardest.length,
      style,
      seconds: 60,
      auto: true,
    });
  const row = (/** @type {HardWord} */ { word, missed, tried }) =>
    html`<li><b><bdi translate="no">${word}</bdi></b><small>${t("week.missedBy", { missed, tried })}</small></li>`;
  return html`<section class="card stack"><h2>${t("builtIn.hardest")}</h2>
    ${hardest.length ? html`<ol class="rows">${hardest.map(row)}</ol><button class="primary" @click=${race}>${icon("rooms")} ${t("week.race")}</button>` : html`<p class="muted">${t("week.noneHard")}</p>`}
  </section>`;
}

/** @param {"coming" | "earlier"} which @param {Work[]} work @param {boolean} open */
function others(which, work, open) {
  if (!work.length) return nothing;
  const row = (/** @type {Work} */ each) =>
    html`<li><a href="#/results/${each.code}">${t(`purpose.${each.purpose}`)} · <bdi>${titleOf(each)}</bdi></a><small>${dayOf(each.opens)}</small></li>`;
  const clear = () => {
    const left = [...work];
    const action = async () => {
      for (; left.length; left.pop()) await request("delete_challenge", { code: left[left.length - 1].code });
    };
    ask({
      title: t("week.askClear"),
      body: t("week.clearWhat"),
      yes: t("common.delete"),
      risky: true,
      action,
    });
  };
  return html`<details class="card" ?open=${open}><summary>${t(`week.${which}`, { count: work.length })}</summary>
    <ul class="rows">${work.map(row)}</ul>
    ${which === "coming" ? html`<button class="small danger" @click=${clear}>${t("week.clear")}</button>` : nothing}
  </details>`;
}
