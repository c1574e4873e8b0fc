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
        ${current.length ? current.map((each) => glance(group, each, now)) : html`<p class="card">${t("week.nothing")}</p>`}
        ${others("coming", coming, !current.length)} ${others("earlier", earlier, false)}
      </div>
      ${hardest(group, answer)}
    </div>`;
}

/** @param {ClassView} group @param {Work} work @param {number} now */
function glance(group, work, now) {
  const { code, purpose, words, due, room_test } = work;
  const { pupils, finished, not_begun, stuck } = /** @type {WorkProgress} */ (work.progress);
  /** @param {string} id @param {string} [more] */
  const link = (id, more) => {
    const pupil = group.pupils.find((each) => each.id === id);
    return (
      pupil &&
      html`<li><a class="chip" href="#/classes/${group.id}/pupil/${id}">${named(pupil)}${more}</a></li>`
    );
  };
  const part = (/** @type {string} */ heading, /** @type {Content[]} */ links) =>
    links.length ? html`<h3>${heading}</h3><ul class="chips">${links}</ul>` : nothing;
  const when = due && (due > now ? t("daily.due", { date: dayAndTime(due) }) : t("attempt.closed"));
  const headcount = t(purpose === "practice" ? "week.practiced" : "week.finished", { finished, pupils });
  const giveTest = () => act("host", { class: group.id, list: `work-${code}`, purpose: "test" });
  return html`<section class="card stack glance">
    <div class="heading">
      <div><h2><a href="#/results/${code}">${t(`purpose.${purpose}`)} · <bdi>${titleOf(work)}</bdi></a></h2>
        <small>${dotted([t("common.words", { count: words }), when])}</small></div>
      <b>${headcount}</b>
    </div>
    <progress max=${pupils || 1} value=${finished} aria-label=${headcount}></progress>
    ${
      not_begun.length === pupils && pupils > 1
        ? html`<p class="muted">${t("daily.nobody")}</p>`
        : part(
            t("week.notBegun", { count: not_begun.length }),
            not_begun.map((id) => link(id)),
          )
    }
    ${part(
      t("week.stuck"),
      stuck.map(({ id, right, tried }) => link(id, t("mark.of", { mark: right, count: tried }))),
    )}
    ${room_test ? html`<p class="note heading">${t("week.roomTest", { date: dayOf(room_test) })} <button class="small primary" @click=${giveTest}>${t("week.giveTest")}</button></p>` : nothing}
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
