/** Playing a challenge or the daily, word after word. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { challengeTitle } from "../screens/today.js";
import { session } from "../session.js";
import { rich, t } from "../text.js";
import { caption, chancesLeft, controls } from "../ui/board.js";
import { act } from "../ui/forms.js";
import { gameBar } from "../ui/game-bar.js";
import { lanterns } from "../ui/lanterns.js";
import { listTitle } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { notice } from "../ui/shell.js";
import { tiles } from "../ui/tiles.js";
import { ending } from "./ending.js";

/** The owner may close it, delete it or allow another attempt meanwhile. @type {Fetched<ChallengeDetailsMessage>} */
const challenges = fetched("challenge", 10_000);
/** @type {Fetched<ChallengeDetailsMessage>} */
const dailies = fetched("daily", 30_000);

/** @param {ChallengeView | DailyView} game */
export function rules({ board, can_hint }) {
  return [
    t(board.style ? "attempt.ruleSpell" : "hangman.ruleGuess"),
    t("race.rulePoints"),
    ...(typeof can_hint === "boolean" ? [t("board.hintCosts")] : []),
    t("attempt.ruleOnce"),
  ];
}

/** @param {ChallengeView | DailyView} game */
export function attempt(game) {
  const { board, index, words, status, entry } = game;
  const edition = `${entry} ${index} ${board.status} ${session.refusals}`;
  const answer =
    "day" in game
      ? dailies({ language: board.language, day: game.day }, edition)
      : challenges({ code: game.code }, edition);
  if (answer?.type === "error" && ["unknown_challenge", "kicked"].includes(answer.code))
    return notice(
      t("attempt.gone"),
      answer.message,
      html`<button @click=${() => act("quit")}>${t("common.toHall")}</button>`,
    );
  const details = answer?.type === "challenge" ? answer : undefined;
  const challenge = details?.challenge;
  if (entry && challenge && !(Number(challenge.entry) <= Number(entry)) && !("day" in game)) {
    const again = () => act("start", { mode: "challenge", code: challenge.code });
    return notice(
      challengeTitle(challenge),
      t(challenge.entry ? "challengeError.another" : "challengeError.beginAgain"),
      html`<button class="primary" @click=${again}>${t("attempt.begin")}</button>`,
    );
  }
  const over = status === "over" || Boolean(entry && challenge?.closed);
  const busy = !over && board.status === "open";
  const title = "day" in game ? t("builtIn.daily") : challenge ? challengeTitle(challenge) : "";
  const place = words > 1 && !over ? t("attempt.place", { index, words }) : "";
  return html`<section class="game attempt-game ${busy ? "guessing" : "paused"}" data-scene="attempt ${board.id} ${busy} ${over}">
    ${gameBar(title || t("common.wait"), place)}
    ${over ? ending(game, details) : html`${category(game)} ${busy ? guessing(board) : between(game)}`}
  </section>`;
}

/** @param {ChallengeView | DailyView} game */
function category({ board, entry, mode }) {
  const list = session.lists.find(({ id }) => id === board.list && mode === "daily");
  const labels = [entry ? "" : t("attempt.practice"), list ? listTitle(list.id, list.title) : ""].filter(
    Boolean,
  );
  return labels.length ? html`<p class="category">${labels.join(" · ")}</p>` : nothing;
}

/** @param {BoardView} board */
function guessing(board) {
  return html`<div class="allowance">${lanterns(board.left, board.allowance)}<p role="status">${chancesLeft(board)}</p></div>
    ${keyed(board.id, tiles(board))} ${caption(board)} ${controls(board)}`;
}

/** @param {ChallengeView | DailyView} game */
function between({ board, score }) {
  const word = html`<b><bdi translate="no">${board.answer}</bdi></b>`;
  return html`<div class="resting">
    ${keyed(board.id, tiles(board))} ${board.clue || board.spelling?.typed.length ? caption(board) : nothing}
    <div class="outlook" role="status">
      <h2>${t(board.status === "solved" ? "board.solved" : "room.notThisTime")}</h2>
      <p>${board.status === "solved" ? t("attempt.soFar", { count: score }) : rich("room.wordWas", { word })}</p>
    </div>
    <button class="primary wide" data-focus @click=${() => act("advance", { board: board.id })}>${t("practice.next")}</button>
  </div>`;
}
