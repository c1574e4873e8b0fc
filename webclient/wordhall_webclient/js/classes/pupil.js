/** One pupil's page, which prints for a parent, and what a teacher can change about them. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { taughtClasses } from "../screens/lobby.js";
import { query, request, session } from "../session.js";
import { dateAndTime, t } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { act, menu } from "../ui/forms.js";
import { fetched } from "../ui/loading.js";
import { notify } from "../ui/messages.js";
import { badge } from "./badge.js";
import { shortDate } from "./dates.js";
import { average, gradebookFile, gradebooks, isFor, mark, trend } from "./gradebook.js";
import { addressOf, columnTitle } from "./week.js";

const STEPS = 5;

/** @type {Fetched<PupilWordsMessage>} */
const ladders = fetched("pupil", 60_000);

/** @param {ClassView} group @param {string[]} route */
export function pupilPage(group, [id]) {
  const pupil = group.pupils.find((each) => each.id === id);
  if (!pupil) return html`<p class="card">${t("classError.noPupil")}</p>`;
  return html`<section class="heading">
      <div class="hello">${badge(pupil)}<div><h2 dir="auto">${pupil.name}</h2>
        <small class="printed"><bdi>${group.name}</bdi> · ${dateAndTime(Date.now() / 1000)}</small></div></div>
      <button class="unprinted" @click=${() => print()}>${t("class.print")}</button>
    </section>
    <div class="halves">${words(group, id)} ${marks(group, id)}</div>
    ${controls(group, pupil)}`;
}

/** @param {ClassView} group @param {string} pupil */
function words(group, pupil) {
  const answer = ladders({ class: group.id, pupil }, session.changes);
  const row = (/** @type {LadderWord} */ { word, step, wrong }) =>
    html`<tr><th scope="row" translate="no"><bdi>${word}</bdi></th><td translate="no"><bdi>${wrong.join(", ") || "–"}</bdi></td>
      <td><span class="steps" role="img" aria-label=${t("pupil.step", { step, steps: STEPS })}>${"●".repeat(step).padEnd(STEPS, "○")}</span></td></tr>`;
  const table = (/** @type {PupilWordsMessage} */ { words, known }) =>
    html`${
      words.length
        ? html`<table><thead><tr>${["word", "wrote", "ladder"].map((name) => html`<th scope="col">${t(`pupil.${name}`)}</th>`)}</tr></thead>
        <tbody>${words.map(row)}</tbody></table><small>${t("pupil.legend")}</small>`
        : html`<p class="muted">${t("pupil.noWords")}</p>`
    }
      ${known ? html`<p>${t("pupil.known", { count: known })}</p>` : nothing}`;
  return html`<section class="card stack"><h3>${t("pupil.words")}</h3>
    ${answer?.type === "pupil" ? table(answer) : html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`}</section>`;
}

/** @param {ClassView} group @param {string} pupil */
function marks(group, pupil) {
  const answer = gradebooks({ class: group.id }, session.changes);
  const own = answer?.type === "gradebook" && answer.rows.find(({ id }) => id === pupil);
  if (!own) return html`<p class="muted">${answer?.type === "error" ? answer.message : t("common.wait")}</p>`;
  const row = (/** @type {GradeColumn} */ column, /** @type {number} */ at) =>
    !isFor(own, column)
      ? nothing
      : html`<tr><th scope="row"><a href=${addressOf(group, column)} dir="auto">${columnTitle(column)}</a>
      <small>${t(`gradebook.${column.purpose}`)} · ${shortDate(column.at)}</small></th><td>${mark(own, at)}</td></tr>`;
  return html`<section class="card stack">
    <div class="heading"><h3>${t("gradebook.heading")}</h3><span class="named">${t("gradebook.average")} <b>${average(own, answer.columns)}</b>${trend(own, answer.columns)}</span></div>
    ${answer.columns.length ? html`<table class="numbers"><tbody>${answer.columns.map(row).reverse()}</tbody></table><small>${t("gradebook.legend")}</small>` : html`<p class="muted">${t("gradebook.empty")}</p>`}
  </section>`;
}

/** @param {ClassView} group @param {PupilView} pupil */
function controls(group, pupil) {
  const [who, { name }] = [{ class: group.id, pupil: pupil.id }, pupil];
  const change = (/** @type {Partial<Requests["change_pupil"]>} */ fields) =>
    request("change_pupil", { ...who, ...fields });
  const help = (/** @type {"tiles" | "read_aloud"} */ field) => html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(pupil[field])} @change=${() => act("change_pupil", { ...who, [field]: !pupil[field] })}>
    <span>${t(`pupil.${field}`)} <small>${t(`pupil.${field}Hint`)}</small></span></label>`;
  const rename = () => askText(t("common.rename"), t("common.name"), name, (text) => change({ name: text }));
  const newCard = async () => {
    const question = {
      title: t("pupil.askCard"),
      body: t("pupil.cardWhat", { name }),
      yes: t("pupil.newCard"),
      risky: true,
    };
    if (await ask({ ...question, action: () => request("new_card", who) }))
      location.hash = `#/classes/${group.id}/cards/${pupil.id}`;
  };
  const move = async () => {
    const all = taughtClasses() ?? [];
    const body = html`<label class="field">${t("pupil.place")}
        <input type="number" name="place" min="1" max=${group.pupils.length} required value=${group.pupils.indexOf(pupil) + 1}></label>
      ${
        all.length > 1
          ? [
              menu(
                "to_class",
                t("pupil.class"),
                all.map((each) => [each.id, each.name]),
                group.id,
              ),
              html`<small>${t("pupil.moveWhat")}</small>`,
            ]
          : nothing
      }`;
    let next = `${group.id}/pupils`;
    const action = async (/** @type {Record<string, string>} */ { place, to_class = group.id }) => {
      await change({ place: Number(place), to_class });
      /** @type {PupilView[]} */
      const there = (await query("class", { class: to_class })).class.pupils;
      if (
        there.some(
          ({ id, animal, color }) => id === pupil.id && animal === pupil.animal && color === pupil.color,
        )
      )
        return;
      next = `${to_class}/cards/${pupil.id}`;
      notify(t("pupil.newAnimal", { name }));
    };
    if (await ask({ title: t("pupil.move"), body, yes: t("common.save"), action }))
      location.hash = `#/classes/${next}`;
  };
  const remove = async () => {
    const body = html`<p>${t("pupil.removeWhat", { name })} ${t("class.inBackups")}</p><p>${gradebookFile(group)}</p>`;
    const question = { title: t("pupil.askRemove", { name }), body, yes: t("pupil.erase"), risky: true };
    if (await ask({ ...question, action: () => request("remove_pupil", who) }))
      location.replace(`#/classes/${group.id}/pupils`);
  };
  return html`<section class="card stack unprinted" aria-label=${t("pupil.settings")}>
    ${help("tiles")} ${help("read_aloud")}
    <div class="actions start">
      <a class="button small" href="#/classes/${group.id}/cards/${pupil.id}">${t("pupil.showCard")}</a>
      <button class="small" @click=${newCard}>${t("pupil.newCard")}</button>
      <button class="small" @click=${rename}>${t("common.rename")}</button>
      <button class="small" @click=${move}>${t("pupil.move")}</button>
      <button class="small danger" @click=${remove}>${t("roster.remove")}</button>
    </div>
  </section>`;
}
