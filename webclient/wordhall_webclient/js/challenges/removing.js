/** Removing many of a challenge's entries at once, as after a flood of made-up players. */
import { html, render } from "../../vendor/lit-html.js";
import { request } from "../session.js";
import { dateAndTime, dotted, t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { shownName } from "../ui/report.js";

const MOST_IN_A_MESSAGE = 64;

/** @param {string} code @param {ReportMessage} report */
export function removeSeveral(code, { rows, words }) {
  const newestFirst = [...rows].sort((one, other) => Number(other.entry.id) - Number(one.entry.id));
  const count = (/** @type {{currentTarget: Element}} */ { currentTarget }) => {
    const form = /** @type {HTMLFormElement} */ (currentTarget.closest("form"));
    const ticked = form.querySelectorAll("input:checked").length;
    render(t("owner.ticked", { count: ticked }), /** @type {HTMLElement} */ (form.querySelector("output")));
  };
  /** @param {string} label @param {(row: ReportRow) => boolean} wanted */
  const chooser = (label, wanted) => {
    const choose = (/** @type {{currentTarget: HTMLButtonElement}} */ { currentTarget }) => {
      for (const [index, box] of [...(currentTarget.form?.querySelectorAll("input") ?? [])].entries())
        box.checked = wanted(newestFirst[index]);
      count({ currentTarget });
    };
    return html`<button type="button" class="small" @click=${choose}>${label}</button>`;
  };
  const row = (/** @type {ReportRow} */ { name, entry }) =>
    html`<li><label class="choice"><input type="checkbox" name=${entry.id}>
      <span>${shownName(name)} <small>${dotted([t("daily.done", { done: entry.done, words: words.length }), dateAndTime(entry.moved_at)])}</small></span>
    </label></li>`;
  const remove = async (/** @type {Record<string, string>} */ fields) => {
    const entries = Object.keys(fields);
    if (!entries.length) throw new Error(t("owner.chooseSome"));
    while (entries.length)
      await request("remove_entries", { code, entries: entries.splice(0, MOST_IN_A_MESSAGE) });
  };
  const body = html`<p>${t("owner.severalWhat")}</p>
    <div class="actions choosers">
      ${chooser(t("owner.chooseIdle"), (each) => !each.entry.begun)}
      ${chooser(t("owner.chooseAll"), () => true)} ${chooser(t("common.none"), () => false)}
    </div>
    <ul class="rows scroller" @change=${count}>${newestFirst.map(row)}</ul><output></output>`;
  ask({ title: t("owner.removeSeveral"), body, yes: t("roster.remove"), risky: true, action: remove });
}
