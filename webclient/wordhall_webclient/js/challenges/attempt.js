/** Playing a challenge or the daily, word after word. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { challengeTitle } from "../screens/today.js";
import { session } from "../session.js";
import { dateAndTime, dayName, rich, t } from "../text.js";
import { caption, chancesLeft } from "../ui/board.js";
import { hearAnswer } from "../ui/clue.js";
import { act } from "../ui/forms.js";
import { gameBar } from "../ui/game-bar.js";
import { icon } from "../ui/icons.js";
import { lanterns } from "../ui/lanterns.js";
import { listTitle } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { notice } from "../ui/shell.js";
import { anyControls } from "../ui/spelling.js";
import { tiles } from "../ui/tiles.js";
import { ending } from "./ending.js";
import { toStudy } from "./study.js";

/** The owner may close it, delete it or allow another attempt meanwhile. @type {Fetched<ChallengeDetailsMessage>} */
const challenges = fetched("challenge", 10_000);
/** @type {Fetched<ChallengeDetailsMessage>} */
const dailies = fetched("daily", 30_000);

/** @param {ChallengeView | DailyView} game */
export function rules(game) {
  const [{ board, can_hint }, purpose] = [game, purposeOf(game)];
  const hints = typeof can_hint === "boolean" ? [t("board.hintCosts")] : [];
  if (purpose === "test") return [t("test.rule"), t("spell.rule"), t("attempt.ruleOnce")];
  const how = t(board.style ? "spell.rule" : "hangman.ruleGuess");
  if (purpose === "practice") return [how, t("practice.rule"), ...hints];
  return [
    how,
    ...(board.style ? [t("attempt.ruleTries")] : []),
    t("race.rulePoints"),
    ...hints,
    t("attempt.ruleOnce"),
  ];
}

/** @param {ChallengeView | DailyView} game */
function purposeOf(game) {
  return "purpose" in game ? game.purpose : "homework";
}

/** @param {ChallengeView | DailyView} game */
export function attempt(game) {
  const { board, index, words, status, entry } = game;
  const edition = `${entry} ${index} ${board.status} ${session.refusals}`;
  const answer =
    "day" in game
      ? dailies({ language: board.language, day: game.day }, edition)
      : game.code
        ? challenges({ code: game.code }, edition)
        : undefined;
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
  const studying = !over && toStudy(game);
  const busy = !over && !studying && board.status === "open";
  const title =
    "day" in game
      ? t("builtIn.daily")
      : challenge
        ? challengeTitle(challenge)
        : game.code
          ? ""
          : board.list === "review"
            ? t("builtIn.review")
            : game.title;
  const place = words > 1 && !over && !studying ? t("attempt.place", { index, words }) : "";
  const playing = () => html`${category(game, challenge)} ${busy ? guessing(game) : between(game)}`;
  return html`<section class="game attempt-game ${busy ? "guessing" : "paused"}" data-scene="attempt ${board.id} ${busy} ${over}">
    ${gameBar(title || t("common.wait"), place)} ${over ? ending(game, details) : studying || playing()}
  </section>`;
}

/** @param {ChallengeView | DailyView} game @param {ChallengeSummary} [challenge] */
function category(game, challenge) {
  const list = session.lists.find(({ id }) => id === game.board.list && game.mode === "daily");
  const purpose = purposeOf(game);
  const labels = [
    purpose === "homework" ? (game.entry ? "" : t("purpose.practice")) : t(`purpose.${purpose}`),
    "day" in game && game.late ? dayName(game.day) : "",
    list ? listTitle(list.id, list.title) : "",
    game.entry && challenge?.due ? t("daily.due", { date: dateAndTime(challenge.due) }) : "",
  ].filter(Boolean);
  return labels.length ? html`<p class="category">${labels.join(" · ")}</p>` : nothing;
}

/** @param {ChallengeView | DailyView} game */
function guessing(game) {
  const { board } = game;
  const pass = () => act("solve", { word: "?", board: board.id });
  if (purposeOf(game) === "test")
    return html`<div class="question">${caption(board)}</div> ${anyControls(board)}
      <button class="link" @click=${pass}>${t("test.pass")}</button>`;
  const chances = html`<div class="allowance">${lanterns(board.left, board.allowance)}<p role="status">${chancesLeft(board)}</p></div>`;
  return html`${board.style && board.allowance === 1 ? nothing : chances}
    ${keyed(board.id, tiles(board))} ${caption(board)} ${anyControls(board)}`;
}

/** @param {ChallengeView | DailyView} game */
function between(game) {
  const { board, score } = game;
  const next = html`<button class="primary wide" data-focus @click=${() => act("advance", { board: board.id })}>${t("practice.next")} ${icon("next")}</button>`;
  if (board.status === "answered")
    return html`<div class="resting"><div class="outlook" role="status"><h2>${t("test.taken")}</h2></div>${next}</div>`;
  const word = html`<b><bdi translate="no">${board.answer}</bdi></b>`;
  const [solved, practice] = [board.status === "solved", purposeOf(game) === "practice"];
  const remark = solved
    ? practice
      ? ""
      : t("attempt.soFar", { count: score })
    : [
        board.near ? `${t(`spell.${board.near}`)} ` : "",
        rich("room.wordWas", { word }),
        practice ? ` ${t("practice.comesAgain")}` : "",
      ];
  return html`<div class="resting">
    ${keyed(board.id, tiles(board))} ${board.clue || board.picture || board.spelling?.typed.length ? caption(board) : hearAnswer(board)}
    <div class="outlook" role="status"><h2>${t(solved ? "board.solved" : "room.notThisTime")}</h2><p>${remark}</p></div>
    ${next}
  </div>`;
}
