/** The end of an attempt: its words and score, how it compares, and what to do next. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { dateAndTime, dotted, number, t } from "../text.js";
import { figures } from "../ui/figures.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { shownName } from "../ui/report.js";
import { origin, toCopy } from "../ui/sharing.js";
import { tiles } from "../ui/tiles.js";
import { wordResults } from "../ui/word-results.js";
import { redraw } from "../view.js";

/** When the daily's figures came, from which its countdown runs. @type {WeakMap<DailyFigures, number>} */
const received = new WeakMap();
let tick = 0;

/** @param {ChallengeView | DailyView} game @param {ChallengeDetailsMessage | undefined} details */
export function ending(game, details) {
  const { board, entry, status, words } = game;
  const purpose = "purpose" in game ? game.purpose : "homework";
  if ("purpose" in game && purpose === "practice") return practiceEnding(game, details);
  if (purpose === "test" && !(entry && details?.challenge.closed)) return handedIn(entry, details);
  // Until the last board is among them, they are those of a moment ago.
  const settled =
    details && (status !== "over" || !entry || details.results.length === words) ? details : undefined;
  const results = (entry && settled?.results) || [];
  const solved = results.filter((each) => each.solved).length;
  const marked = Boolean(entry) && !("day" in game) && details?.challenge.kind !== "word";
  const points = t("common.points", { count: settled?.challenge.score ?? game.score });
  const [mark, tally] = [settled?.mark ?? null, t("attempt.solved", { solved, count: words })];
  const closed = status === "over" ? "" : t("attempt.closed");
  const [headline, more] = !entry
    ? [t("attempt.practiced"), ""]
    : marked && mark !== null
      ? [
          t("mark.of", { mark, count: words }),
          dotted([closed, ...(purpose === "test" ? [] : [tally, points])]),
        ]
      : [closed || (marked ? t("common.wait") : points), settled && !marked ? tally : ""];
  return html`<div class="resting">
    ${status === "over" && purpose !== "test" ? keyed(board.id, tiles(board)) : nothing}
    <div class="outlook" tabindex="-1" data-focus><h2>${headline}</h2><p>${more}</p></div>
    ${entry && (marked ? mark : solved) === words ? celebration() : nothing}
    ${"day" in game && entry ? dailyEnding(game, settled) : nothing}
    <div class="actions">${settled ? onward(settled) : nothing}${toHall()}</div>
    ${wordResults(results, marked)}
    ${entry && settled?.scores?.length ? html`<div class="card"><ol class="standings" aria-label=${t("room.standings")}>${settled.scores.map((each) => standing(each, marked ? words : 0))}</ol></div>` : nothing}
  </div>`;
}

function toHall() {
  const way = session.pupil ? [icon("home"), t("lobby.myWork")] : t("common.toHall");
  return html`<button @click=${() => act("quit")}>${way}</button>`;
}

/** @param {string | null} entry @param {ChallengeDetailsMessage | undefined} details */
function handedIn(entry, details) {
  const due = details?.challenge.due;
  const when = due ? t("test.markAt", { date: dateAndTime(due) }) : t("test.markLater");
  return html`<div class="resting">
    ${lanterns(6, 6)}
    <div class="outlook" tabindex="-1" data-focus><h2>${t("test.handedIn")}</h2><p>${entry ? when : t("test.ownTry")}</p></div>
    <div class="actions">${details?.challenge.own ? onward(details) : nothing}${toHall()}</div>
  </div>`;
}

/** @param {ChallengeView} game @param {ChallengeDetailsMessage | undefined} details */
function practiceEnding({ board, code, entry, status, words, missed }, details) {
  const again = () =>
    act(
      "start",
      code
        ? { mode: "challenge", code }
        : { mode: "practice", list: board.list, ...settings.get(`selection.${board.list}`, {}) },
    );
  const repeats = (!code && board.list !== "review") || (entry && !details?.challenge.closed);
  const [done, mark] = [status === "over", words - missed];
  return html`<div class="resting">
    ${done ? [keyed(board.id, tiles(board)), celebration()] : nothing}
    <div class="outlook" tabindex="-1" data-focus>
      <h2>${t(done ? "attempt.practiced" : "attempt.closed")}</h2>
      <p>${done ? t("mark.of", { mark, count: words }) : ""}</p>
    </div>
    <div class="actions">
      ${repeats ? html`<button class="primary" @click=${again}>${icon("undo")} ${t("practice.again")}</button>` : nothing}
      ${details?.challenge.own ? onward(details) : nothing}${toHall()}
    </div>
  </div>`;
}

/** @param {ChallengeDetailsMessage} details */
function onward({ challenge: { kind, code, own, day }, results }) {
  const goTo = (/** @type {string} */ page) => async () => {
    if (await act("quit")) location.hash = page;
  };
  if (own)
    return html`<button class="primary" @click=${goTo(`#/results/${code}`)}>${t("page.results")}</button>`;
  if (kind === "word")
    return html`<button class="primary" @click=${goTo("#/send")}>${t("attempt.sendBack")}</button>`;
  if (day) return html`<button @click=${goTo("#/daily")}>${t("calendar.open")}</button>`;
  const practice = () => act("start", { mode: "challenge", code, practice: true, until_right: true });
  const missed = results.some((each) => !each.solved || each.misses || each.hints);
  return missed
    ? html`<button class="primary" @click=${practice}>${t("attempt.practiceMissed")}</button>`
    : nothing;
}

/** @param {DailyView} game @param {ChallengeDetailsMessage | undefined} details */
function dailyEnding({ streak, share, board, late, score }, details) {
  const daily = details?.daily;
  const next = daily && !secondsLeft(daily) ? {} : { [t("attempt.nextIn")]: daily ? countdown(daily) : "–" };
  const today = () => act("start", { mode: "daily", language: board.language });
  const numbers = figures({ [t("record.streak")]: number(streak), ...next });
  return html`${late ? nothing : numbers} ${late || !score ? html`<p class="muted comparison">${t(late ? "calendar.late" : "calendar.noneSolved")}</p>` : nothing}
    ${daily && !secondsLeft(daily) ? html`<button class="primary wide" @click=${today}>${t("daily.today")}</button>` : nothing}
    <p class="comparison">${daily ? comparison(daily) : t("common.wait")}</p>
    ${toCopy(t("attempt.share"), `${share}\n${origin}`)}`;
}

/** @param {DailyFigures} daily */
function comparison({ others, beaten, mean }) {
  if (!others) return t("attempt.first");
  return t("attempt.compared", { beaten, count: others, mean });
}

/** @param {DailyFigures} daily */
function secondsLeft(daily) {
  if (!received.has(daily)) received.set(daily, Date.now());
  return Math.max(0, Math.ceil(daily.seconds_left - (Date.now() - Number(received.get(daily))) / 1000));
}

/** @param {DailyFigures} daily */
function countdown(daily) {
  const left = secondsLeft(daily);
  clearTimeout(tick);
  tick = setTimeout(redraw, 1000);
  const [minutes, seconds] = [Math.floor(left / 60) % 60, left % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return html`<span role="timer">${Math.floor(left / 3600)}:${minutes}:${seconds}</span>`;
}

/** @param {Score} line @param {number} words  0 where there is no mark */
function standing({ rank, name, score, mark, own }, words) {
  const figure = words
    ? dotted([t("attempt.place", { index: mark ?? 0, words }), number(score)])
    : number(score);
  return html`<li class=${own ? "me" : ""}><span class="rank">${score ? rank : ""}</span>${shownName(name)}<span>${figure}</span></li>`;
}
