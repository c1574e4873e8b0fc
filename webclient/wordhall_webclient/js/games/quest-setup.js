/** Choosing a quest's three categories. */

import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { request } from "../session.js";
import { settings } from "../storage.js";
import { rich, t } from "../text.js";
import { door } from "../ui/doors.js";
import { formError, submitting, toggle } from "../ui/forms.js";
import { emblem } from "../ui/icons.js";
import { chosenLanguage, languageChoice, listsOnOffer, listTitle } from "../ui/lists.js";
import { redraw } from "../view.js";

const DOORS = 3;
const FEWEST_WORDS = 3;

/** Each language's choice is kept apart, and starts as its first three lists. */
function choiceKey() {
  return `doors.${chosenLanguage()}`;
}

/** @param {ListView[]} offered */
function chosenLists(offered) {
  const ids = settings.get(choiceKey(), ["none yet"]);
  const kept = ids.flatMap((id) => offered.find((list) => list.id === id) ?? []);
  // A choice that names a list which is gone, or another player's, is no use.
  return kept.length === ids.length
    ? kept
    : offered.filter((list) => !list.share && list.language === chosenLanguage()).slice(0, DOORS);
}

/** @param {Content} [rules] */
export function setup(rules) {
  const usable = (/** @type {ListView} */ list) => list.size >= FEWEST_WORDS;
  const offered = listsOnOffer().filter(usable);
  const chosen = chosenLists(offered);
  const short = listsOnOffer().filter((list) => !usable(list));
  const titles = short
    .map((list) => html`<bdi>${list.title}</bdi>`)
    .flatMap((title) => [", ", title])
    .slice(1);
  const tooShort = html`<p class="muted">${rich("quest.tooShort", { fewest: FEWEST_WORDS, titles })}</p>`;

  /** A fourth choice starts a new three, so none that was there before stays on unnoticed. @param {ListView} list */
  const flip = (list) => {
    const next = chosen.includes(list)
      ? chosen.filter((each) => each !== list)
      : [...(chosen.length < DOORS ? chosen : []), list];
    settings.set(
      choiceKey(),
      next.map((each) => each.id),
    );
    redraw();
  };
  const chip = (
    /** @type {ListView} */ list,
  ) => html`<label class="chip ${chosen.includes(list) ? "chosen" : ""}">
    <input type="checkbox" .checked=${live(chosen.includes(list))} @change=${() => flip(list)}>
    ${emblem(list.id)}<bdi>${listTitle(list.id, list.title)}</bdi>
  </label>`;
  const start = submitting(({ strict }) => {
    if (chosen.length < DOORS) {
      document.querySelector(".quest-choices")?.setAttribute("open", "");
      throw new Error(t("quest.chooseFirst"));
    }
    const [one, two, three] = chosen.map((list) => list.id);
    return request("start", { mode: "quest", lists: [one, two, three], strict: Boolean(strict) });
  });
  /** The rules beside the form follow the switch. @param {{target: HTMLInputElement}} event */
  const noteStrict = ({ target }) => {
    if (target.name === "strict") settings.set("strict", target.checked);
    redraw();
  };
  const preview = Array.from({ length: DOORS }, (_, index) => {
    const list = chosen[index];
    return door(list && { list: list.id, title: list.title, solved: false, words_left: 3 });
  });

  return html`<form class="stack" @submit=${start} @change=${noteStrict}>
    <div class="heading"><h2>${t("quest.title")}</h2>${languageChoice()}</div>
    <div class="doors preview" role="img" aria-label=${chosen.map((list) => listTitle(list.id, list.title)).join(", ")}>${preview}</div>
    <button class="primary wide">${t("quest.begin")}</button> ${formError()}
    <details class="quest-choices"><summary>${t("quest.choose")}</summary>
      <div class="stack">
        <div class="chips" role="group" aria-label=${t("quest.categories")}>${repeat(offered, (list) => list.id, chip)}</div>
        ${short.length ? tooShort : nothing}
        ${toggle("strict", t("quest.strict"), t("quest.strictHint"), settings.get("strict", false))} ${rules}
      </div>
    </details>
  </form>`;
}
