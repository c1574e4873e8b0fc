/** On the front page: today's daily, and the challenges that wait for the player. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { dateAndTime, dayName, dotted, pageLanguage, said, t } from "../text.js";
import { act } from "../ui/forms.js";
import { lantern } from "../ui/lanterns.js";
import { chosenLanguage, languageLabel, practiceLists } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";

const MOST_OWN = 3;
const MOST_OPENED = 10;
const MOST_PRACTICE = 3;
const NEWS_SECONDS = 7 * 86_400;

/** @type {Fetched<ChallengeDetailsMessage>} */
const dailies = fetched("daily", 60_000);
/** @type {Fetched<ChallengesMessage>} */
const challenges = fetched("challenges", 30_000);

/** In the language of the words. */
function todays() {
  const answer = dailies({ language: chosenLanguage() }, session.changes);
  return answer?.type === "challenge" ? answer : { challenge: undefined, daily: undefined };
}

export function daily() {
  const [language, { challenge, daily: figures }] = [chosenLanguage(), todays()];
  const over = challenge && challenge.done === challenge.words;
  const facts = [
    language === pageLanguage ? "" : languageLabel(language),
    challenge && over
      ? t("common.points", { count: challenge.score })
      : figures?.streak
        ? ""
        : t("daily.invite"),
    figures?.streak ? t("daily.streak", { count: figures.streak }) : "",
  ];
  return html`<section class="card daily" aria-label=${t("builtIn.daily")}>
    ${lantern()}
    <div><h2><a href="#/daily">${t("builtIn.daily")}</a></h2><small>${dotted(facts)}</small></div>
    <button class=${over ? "" : "primary"} @click=${() => act("start", { mode: "daily", language })}>
      ${t(over ? "daily.seeResult" : challenge?.entry ? "daily.goOn" : "daily.play")}
    </button>
  </section>`;
}

export function waitingWork() {
  const listing = challenges({ most: MOST_OWN, opened: openedCodes(), with_classes: false }, session.changes);
  const rows = listing?.type === "challenges" ? news(listing, todays().challenge?.code) : [];
  return rows.length ? html`<ul class="card rows" aria-label=${t("lobby.waiting")}>${rows}</ul>` : nothing;
}

/** The server knows nothing of a link until it is begun, so the device keeps it. @param {string} code @param {ChallengeSummary} [challenge] */
export function noteOpened(code, challenge) {
  const waits = challenge && !challenge.entry && !challenge.own && !challenge.closed;
  const others = openedCodes().filter((each) => each !== code);
  settings.set(
    "opened",
    [...(waits ? [code] : []), ...others].slice(0, MOST_OPENED).map((code) => ({ code })),
  );
}

function openedCodes() {
  return settings.get("opened", /** @type {{code: string}[]} */ ([])).map(({ code }) => code);
}

/** @param {ChallengesMessage} listing @param {string | undefined} shownAbove  a daily's code */
function news({ waiting, opened, played, own }, shownAbove) {
  const now = Date.now() / 1000;
  const marked = played.filter(
    ({ purpose, closed, due }) => purpose === "test" && closed && now - Number(due) < NEWS_SECONDS,
  );
  const listRow = (/** @type {ListView} */ { id, title }) =>
    html`<li><span><b><bdi>${title}</bdi></b><br><small>${t("daily.practice")}</small></span>
      <a class="button small" href="#/practice/${id}">${t("daily.open")}</a></li>`;
  const linkRow = (/** @type {ChallengeSummary} */ challenge) =>
    html`<li><span><b><bdi>${challenge.word ?? challengeTitle(challenge)}</bdi></b><br><small>${challenge.own ? headcount(challenge) : progress(challenge)}</small></span>
      <a class="button small" href="#/${challenge.own ? "results" : "challenge"}/${challenge.code}">${t("daily.open")}</a></li>`;
  return [
    ...waiting.filter(({ code }) => code !== shownAbove).map(waitingRow),
    ...[...opened, ...marked].map(linkRow),
    ...practiceLists().slice(0, MOST_PRACTICE).map(listRow),
    ...own.filter(({ players, set_at }) => players && now - set_at < NEWS_SECONDS).map(linkRow),
  ];
}

/** @param {ChallengeSummary} challenge */
function progress({ done, words, due, day, language, purpose, closed }) {
  if (closed) return t("daily.marked");
  const more = day ? languageLabel(language) : due && t("daily.due", { date: dateAndTime(due) });
  return dotted([
    purpose === "homework" ? "" : t(`daily.${purpose}`),
    t("daily.done", { done, words }),
    more,
  ]);
}

/** @param {ChallengeSummary} challenge */
export function headcount({ players, finished, purpose }) {
  if (players && purpose === "practice") return t("common.players", { count: players });
  return players ? t("daily.headcount", { players, finished }) : t("daily.nobody");
}

/** @param {ChallengeSummary} challenge */
function waitingRow(challenge) {
  const { code, day, language } = challenge;
  const resume = () => act("start", day ? { mode: "daily", language, day } : { mode: "challenge", code });
  return html`<li>
    <span><b><bdi>${challengeTitle(challenge)}</bdi></b><br>
      <small>${progress(challenge)}</small></span>
    <button class="small primary" @click=${resume}>${t(challenge.done === challenge.words ? "daily.again" : "daily.goOn")}</button>
  </li>`;
}

/** @param {ChallengeSummary} challenge */
export function challengeTitle({ kind, title, title_key, owner, own, day }) {
  if (kind === "word" && title_key && !own) return t("daily.wordFrom", { name: owner });
  return day ? `${t("builtIn.daily")} · ${dayName(day)}` : said({ key: title_key, message: title });
}
