/** The quest: three doors, one word behind each. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { count } from "../text.js";
import { caption, controls } from "../ui/board.js";
import { door } from "../ui/doors.js";
import { statsFigures } from "../ui/figures.js";
import { act } from "../ui/forms.js";
import { gameBar } from "../ui/game-bar.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { tiles } from "../ui/tiles.js";

export { setup } from "./quest-setup.js";

export const title = "Quest";

/** @param {QuestView} [game] */
export function rules(game) {
  const usual = [
    "Guess letters, or solve the whole word at once. Each miss puts out one of six lanterns.",
    "If all six go out, that word is lost and stays a secret.",
  ];
  const strict = [
    "You have six letters in all: each one, right or wrong, puts out a lantern.",
    "You have one solve, at any time. If it is wrong, that word is lost and stays a secret.",
  ];
  return [
    "Solve one word behind each of three doors.",
    ...((game?.strict ?? settings.get("strict", false)) ? strict : usual),
    "A door has three words. Lose all three and the quest is over.",
  ];
}

/** @param {QuestView} game */
export function play(game) {
  const { board } = game;
  const open = board?.status === "open";
  const category = game.categories.find((each) => each.list === board?.list);
  const sealed = game.categories.filter((each) => each.solved).length;
  return html`<section class="game quest ${open ? "guessing" : "choosing"} ${game.status === "playing" ? "" : "ended"}" data-scene="quest ${board?.id} ${board?.status}">
    ${gameBar(open ? category?.title : title, `${sealed} of 3 solved`)}
    ${open ? guessing(game, board) : choosing(game, category)}
  </section>`;
}

/** @param {QuestView} game @param {BoardView} board */
function guessing(game, board) {
  const left = game.strict
    ? `One solve and ${count(board.left, "letter")}`
    : count(board.left, "miss", "misses");
  const item = (/** @type {CategoryView} */ each) =>
    html`<li><span class="visually-hidden">${describe(each)}</span>
      <span aria-hidden="true">${door(each, each.list === board.list)}</span></li>`;
  return html`<ul class="doors strip">${game.categories.map(item)}</ul>
    <div class="allowance">
      ${lanterns(board.left, board.allowance)}
      <p role="status">${board.left ? `${left} left` : "No letters left. Solve the word!"}</p>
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
  if (!last) return ["Pick a door", "Solve one word behind each to win."];
  if (game.status === "won") return ["You won the quest!", "All three doors are sealed."];
  if (game.status === "lost") return ["The quest is lost", `${last.title} kept all three of its secrets.`];
  if (last.solved) return ["Solved!", "That door is sealed. Pick the next one."];
  return [
    "That word got away",
    `${last.title} has ${count(last.words_left, "word")} left. Pick any open door.`,
  ];
}

/** @param {CategoryView} category */
function describe({ title, solved, words_left }) {
  return `${title}, ${solved ? "solved" : `${count(words_left, "word")} left`}`;
}

/** @param {() => void} again */
function playAgain(again) {
  return html`<div class="actions">
    <button class="primary" @click=${again}>Play again</button>
    <button @click=${() => act("quit")}>Quit</button>
  </div>`;
}
