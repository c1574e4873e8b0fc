/** The challenges that a player has set or played. */

import { html, nothing } from "../../vendor/lit-html.js";
import { addPassword } from "../screens/account.js";
import { challengeTitle, headcount } from "../screens/today.js";
import { session } from "../session.js";
import { dateAndTime, t } from "../text.js";
import { act } from "../ui/forms.js";
import { fetched } from "../ui/loading.js";
import { ownersPage } from "./owner.js";

/** @type {Fetched<ChallengesMessage>} */
const listings = fetched("challenges", 15_000);

/** @param {string[]} route  may name one that the player owns */
export function results([code]) {
  if (code) return ownersPage(code);
  const answer = listings({ with_classes: false }, session.changes);
  const { own, played } = answer?.type === "challenges" ? answer : { own: undefined, played: [] };
  const none = own ? t("owner.noneYet") : answer?.type === "error" ? answer.message : t("common.wait");
  return html`<div class="columns">
    <div class="card stack">
      <h1 tabindex="-1">${t("page.results")}</h1>
      <div class="heading">
        <h2>${t("owner.set")}</h2>
        <span class="actions"><a class="button small" href="#/send">${t("page.send")}</a><a class="button small" href="#/homework">${t("page.homework")}</a></span>
      </div>
      ${own?.length ? html`<ul class="rows">${own.map(ownRow)}</ul>` : html`<p class="muted">${none}</p>`}
      ${played.length ? html`<h2>${t("owner.played")}</h2><ul class="rows">${played.map(playedRow)}</ul>` : nothing}
      <a href="#/rooms">${t("owner.roomReports")}</a>
    </div>
    ${session.player?.account || !own?.length ? nothing : addPassword(t("account.addHeading"), t("account.addWhy"))}
  </div>`;
}

/** @param {ChallengeSummary} challenge */
function ownRow(challenge) {
  const { code, word, set_at, closed, purpose } = challenge;
  return html`<li>
    <span><a href="#/results/${code}"><b><bdi>${word ?? challengeTitle(challenge)}</bdi></b></a><br>
      <small>${word ? "" : `${t(`purpose.${purpose}`)} · `}${dateAndTime(set_at)}${closed ? ` · ${t("attempt.closed")}` : ""}</small></span>
    <small>${headcount(challenge)}</small>
  </li>`;
}

/** @param {ChallengeSummary} challenge */
function playedRow(challenge) {
  const { code, score, kind, purpose, closed } = challenge;
  const open = html`<button class="small" @click=${() => act("start", { mode: "challenge", code })}>${t(purpose === "practice" ? "practice.again" : "daily.seeResult")}</button>`;
  return html`<li>
    <span><b><bdi>${challengeTitle(challenge)}</bdi></b> · ${kind === "word" ? t("common.points", { count: score }) : t(`purpose.${purpose}`)}</span>
    ${purpose === "practice" && closed ? nothing : open}
  </li>`;
}
