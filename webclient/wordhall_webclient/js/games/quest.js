/** The quest: three doors, one word behind each. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { caption, controls } from "../ui/board.js";
import { door } from "../ui/doors.js";
import { statsFigures } from "../ui/figures.js";
import { act } from "../ui/forms.js";
import { gameBar } from "../ui/game-bar.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { listTitle } from "../ui/lists.js";
import { tiles } from "../ui/tiles.js";

export { setup } from "./quest-setup.js";

/** @param {QuestView} [game] */
export function rules(game) {
  const usual = [t("quest.ruleGuess"), t("quest.ruleLost")];
  const strict = [t("quest.ruleStrictLetters"), t("quest.ruleStrictSolve")];
  return [
    t("quest.ruleDoors"),
    ...((game?.strict ?? settings.get("strict", false)) ? strict : usual),
    t("quest.ruleThree"),
  ];
}

/** @param {QuestView} game */
export function play(game) {
  const { board } = game;
  const open = board?.status === "open";
  const category = game.categories.find((each) => each.list === board?.list);
  const sealed = game.categories.filter((each) => each.solved).length;
  return html`<section class="game quest ${open ? "guessing" : "choosing"} ${game.status === "playing" ? "" : "ended"}" data-scene="quest ${board?.id} ${board?.status}">
    ${gameBar(open && category ? titleOf(category) : t("quest.title"), t("quest.progress", { count: sealed }))}
    ${open ? guessing(game, board) : choosing(game, category)}
  </section>`;
}

/** @param {QuestView} game @param {BoardView} board */
function guessing(game, board) {
  const left = t(game.strict ? "quest.lettersLeft" : "board.missesLeft", { count: board.left });
  const item = (/** @type {CategoryView} */ each) =>
    html`<li><span class="visually-hidden">${describe(each)}</span>
      <span aria-hidden="true">${door(each, each.list === board.list)}</span></li>`;
  return html`<ul class="doors strip">${game.categories.map(item)}</ul>
    <div class="allowance">
      ${lanterns(board.left, board.allowance)}
      <p role="status">${board.left ? left : t("quest.noLetters")}</p>
    </div>
    ${tiles(board)} ${caption(board)} ${controls(board)}`;
}

/** @param {QuestView} game @param {CategoryView | undefined} last */
function choosing(game, last) {
  const playing = game.status === "playing";
  const [headline, advice] = outlook(game, last);
  const button = (/** @type {CategoryView} */ each) =>
    html`<button class="door-button" aria-label=${describe(each)} ?disabled=${each.solved || !playing}
      @click=${() => act("pick", { list: each.list })}>${door(each)}</button>`;
  const lists = /** @type {[string, string, string]} */ (game.categories.map((each) => each.list));
  return html`${game.board ? keyed(game.board.id, tiles(game.board)) : lanterns(6, 6)}
    <div class="outlook ${game.status}" tabindex="-1" data-focus><h2>${headline}</h2><p>${advice}</p></div>
    <div class="doors">${game.categories.map(button)}</div>
    ${playing ? nothing : html`${statsFigures(session.stats)} ${playAgain(() => act("start", { mode: "quest", lists, strict: game.strict }))}`}
    ${game.status === "won" ? celebration() : nothing}`;
}

/** Where the player stands, and what to do next. @param {QuestView} game @param {CategoryView | undefined} last */
function outlook(game, last) {
  if (!last) return [t("quest.pick"), t("quest.pickHint")];
  if (game.status === "won") return [t("quest.won"), t("quest.wonHint")];
  if (game.status === "lost") return [t("quest.lost"), t("quest.lostHint", { title: titleOf(last) })];
  if (last.solved) return [t("board.solved"), t("quest.sealed")];
  return [t("quest.gotAway"), t("quest.gotAwayHint", { title: titleOf(last), count: last.words_left })];
}

/** @param {CategoryView} category */
function describe(category) {
  return t(category.solved ? "quest.doorSolved" : "quest.doorOpen", {
    title: titleOf(category),
    count: category.words_left,
  });
}

/** @param {CategoryView} category */
function titleOf({ list, title }) {
  return listTitle(list, title);
}

/** @param {() => void} again */
function playAgain(again) {
  return html`<div class="actions">
    <button class="primary" @click=${again}>${t("common.playAgain")}</button>
    <button @click=${() => act("quit")}>${t("common.quit")}</button>
  </div>`;
}
