/** Where a challenge's link leads. */

import { html, nothing } from "../../vendor/lit-html.js";
import { isThatPupil } from "../classes/badge.js";
import { login } from "../screens/login.js";
import { switchPlayer } from "../screens/switching.js";
import { challengeTitle, noteOpened } from "../screens/today.js";
import { request, session } from "../session.js";
import { dateAndTime, dotted, rich, t } from "../text.js";
import { formError, nameField, submitting } from "../ui/forms.js";
import { lanterns } from "../ui/lanterns.js";
import { languageLabel } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { notice, waiting } from "../ui/shell.js";

/** @type {Fetched<ChallengeDetailsMessage>} */
const details = fetched("challenge", 30_000);

/** @param {string[]} route  its code, and for a friend's word the sender's name */
export function invited([linked = "", sender = ""]) {
  if (!session.player) {
    const name = new URLSearchParams(`name=${sender}`).get("name")?.slice(0, 48);
    return login({
      tagline: name ? t("attempt.sentBy", { name }) : t("attempt.invited"),
      button: t("attempt.goOn"),
    });
  }
  // A link at the end of a sentence may have taken its full stop along.
  const code = linked.match(/\w*/)?.[0].slice(0, 40).toUpperCase() ?? "";
  const answer = details({ code }, session.changes);
  if (!answer) return waiting();
  noteOpened(code, answer.type === "error" ? undefined : answer.challenge);
  return answer.type === "error" ? outOfReach(answer.message) : invitation(answer.challenge);
}

/** @param {string} why */
function outOfReach(why) {
  return notice(t("practice.badLink"), why, html`<a class="button" href="#/">${t("common.toHall")}</a>`);
}

/** @param {ChallengeSummary} challenge */
function invitation(challenge) {
  const { code, kind, words, language, style, due, own, owner, entry, done, purpose } = challenge;
  const closed = challenge.closed || (challenge.locked && !entry && !own);
  const start = submitting(async ({ name }) => {
    if (purpose !== "practice" && !(await isThatPupil())) return;
    if (session.room) await request("leave");
    await request("start", { mode: "challenge", code, name, practice: own });
    noteOpened(code);
    location.hash = "#/";
  });
  const busy = session.game?.leaving_loses && t("common.replacesGame");
  const cost = session.room ? t("practice.leavesRoom", { code: session.room.code }) : busy;
  const facts = [
    kind === "word" ? "" : t("common.words", { count: words }),
    purpose === "homework" ? "" : t(`purpose.${purpose}`),
    languageLabel(language),
    style === "spell" ? t("spell.spell") : "",
  ];
  const begins = !entry && !own;
  const button = own
    ? "attempt.tryOwn"
    : begins
      ? "attempt.begin"
      : purpose === "practice" && done === words
        ? "practice.again"
        : closed || done === words
          ? "daily.seeResult"
          : "login.goOnAsName";
  const form = html`<form class="stack join" @submit=${start}>
    ${begins && kind === "homework" && !session.pupil ? nameField(t("attempt.nameFor", { name: owner }), session.player?.name) : nothing}
    ${cost ? html`<p class="note">${cost}</p>` : nothing} ${formError()}
    <button class="primary wide" data-focus>${t(button, { name: session.player?.name })}</button>
    ${own ? nothing : html`<button type="button" class="link" @click=${switchPlayer}>${t("attempt.someoneElse", { name: session.player?.name })}</button>`}
  </form>`;
  return html`<section class="notice card stack" data-scene="challenge ${code}">
    ${lanterns(6, 6)}
    <h1 tabindex="-1" dir="auto">${challengeTitle(challenge)}</h1>
    <p>${dotted(facts)}${due && !closed ? html`<br>${t("daily.due", { date: dateAndTime(due) })}` : nothing}</p>
    ${begins && !closed ? html`<p class="muted">${rich(`attempt.${kind === "word" ? kind : purpose}Terms`, { name: html`<bdi>${owner}</bdi>` })}</p>` : nothing}
    ${closed ? html`<p class="note">${t(challenge.closed ? "challengeError.closed" : "challengeError.locked")}</p>` : nothing} ${closed && (begins || (purpose === "practice" && !own)) ? nothing : form}
    ${own ? html`<a class="button" href="#/results/${code}">${t("page.results")}</a>` : nothing}
    <a href="#/">${t("common.toHall")}</a>
  </section>`;
}
