/** The top of the front page: today's daily, and the challenges that wait for the player. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { dateAndTime, dayName, said, t } from "../text.js";
import { act } from "../ui/forms.js";
import { lantern } from "../ui/lanterns.js";
import { chosenLanguage } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";

/** @type {Fetched<ChallengeDetailsMessage>} */
const daily = fetched("daily", 60_000);
/** @type {Fetched<ChallengesMessage>} */
const challenges = fetched("challenges", 30_000);

export function today() {
  const language = chosenLanguage();
  const [answer, listing] = [daily({ language }, session.changes), challenges({ most: 0 }, session.changes)];
  const { challenge, daily: figures } =
    answer?.type === "challenge" ? answer : { challenge: undefined, daily: undefined };
  const over = challenge && challenge.done === challenge.words;
  const facts = [
    challenge && over ? t("common.points", { count: challenge.score }) : t("daily.invite"),
    figures?.streak ? t("daily.streak", { count: figures.streak }) : "",
  ];
  return html`<div class="heading"><h2 class="part">${t("lobby.today")}</h2>
      <span class="narrow-only"><a href="#/rooms">${t("lobby.haveCode")}</a><a href="#/send">${t("page.send")}</a></span>
    </div>
    <section class="card daily" aria-label=${t("builtIn.daily")}>
      ${lantern()}
      <div><h3>${t("builtIn.daily")}</h3><small>${facts.filter(Boolean).join(" · ")}</small></div>
      <button class=${over ? "" : "primary"} @click=${() => act("start", { mode: "daily", language })}>
        ${t(over ? "daily.seeResult" : challenge?.entry ? "daily.goOn" : "daily.play")}
      </button>
    </section>
    ${listing?.type === "challenges" && listing.waiting.length ? html`<ul class="card rows" aria-label=${t("lobby.waiting")}>${listing.waiting.map(waitingRow)}</ul>` : nothing}`;
}

/** @param {ChallengeSummary} challenge */
function waitingRow(challenge) {
  const { code, day, language, done, words, due } = challenge;
  const resume = () => act("start", day ? { mode: "daily", language, day } : { mode: "challenge", code });
  return html`<li>
    <span><b><bdi>${challengeTitle(challenge)}</bdi></b><br>
      <small>${t("daily.done", { done, words })}${due ? ` · ${t("daily.due", { date: dateAndTime(due) })}` : ""}</small></span>
    <button class="small primary" @click=${resume}>${t("daily.goOn")}</button>
  </li>`;
}

/** @param {ChallengeSummary} challenge */
export function challengeTitle({ kind, title, title_key, owner, own, day }) {
  if (kind === "word" && title_key && !own) return t("daily.wordFrom", { name: owner });
  return day ? `${t("builtIn.daily")} · ${dayName(day)}` : said({ key: title_key, message: title });
}
