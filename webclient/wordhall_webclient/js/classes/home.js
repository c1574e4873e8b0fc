/** A pupil's front page: a class room if one is open, this week's work, and their own words. */

import { html, nothing } from "../../vendor/lit-html.js";
import { guests } from "../guests.js";
import { keepLogin, keptToken } from "../logins.js";
import { challengeTitle } from "../screens/today.js";
import { session } from "../session.js";
import { inBrowser } from "../storage.js";
import { dotted, pageLanguage, said, t } from "../text.js";
import { speaker } from "../ui/clue.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";
import { waiting } from "../ui/shell.js";
import { speak, voiceFor } from "../ui/voice.js";
import { redraw } from "../view.js";
import { readAloud } from "./aloud.js";
import { badge, isThatPupil } from "./badge.js";
import { dayAndTime } from "./dates.js";

const PICTURES = { practice: "🌱", homework: "✏️", test: "⭐", room: "🏁", words: "📒" };

/** @type {Fetched<HomeMessage>} */
const homes = fetched("home", 60_000);

/** Around every screen that a pupil sees. @param {() => Content} screen */
export function withHelp(screen) {
  if (session.pupil?.read_aloud) queueMicrotask(readAloud);
  return screen();
}

export function home() {
  const answer = homes({}, `${session.changes} ${session.news} ${session.refusals}`);
  if (answer?.type !== "home") return answer ? html`<p class="note">${answer.message}</p>` : waiting();
  const { pupil, waiting: open, done, words_due, room } = answer;
  session.pupil = pupil;
  const review = () => act("start", { mode: "review" });
  const due = t(words_due ? "home.wordsDue" : "home.noneDue");
  return html`<section class="lobby pupil-home" data-scene="home" data-step="${room?.code} ${open.map(({ code }) => code)}">
    <div class="hello">${badge(pupil)}<div><h1 tabindex="-1" dir="auto">${t("home.hello", { name: pupil.name })}</h1><small dir="auto">${pupil.class_name}</small></div></div>
    <ul class="tasks">
      ${room ? roomTask(room) : nothing} ${open.map(workTask)}
      ${open.length || room ? nothing : html`<li class="card all-done">${icon("check")} ${t("home.nothing")}</li>`}
      ${task(PICTURES.words, t("builtIn.review"), due, words_due ? "next" : "check", review)}
      ${done.map(workTask)}
    </ul>
    <a class="button quiet" href="#/games">${icon("quest")} ${t("home.games")}</a>
    ${keepOffer(pupil)}
  </section>`;
}

/** From a room whose game is over: to the class's next room if there is one, or else home. @param {RoomView} here */
export function wayOn(here) {
  const answer = homes({}, `${session.changes} ${session.news} ${session.refusals}`);
  const next = answer?.type === "home" && answer.room?.code !== here.code && answer.room;
  const goHome = async () => (await act("leave")) && location.assign("#/");
  return next
    ? html`<ul class="tasks">${roomTask(next)}</ul>`
    : html`<button class="primary" @click=${goHome}>${icon("home")} ${t("lobby.myWork")}</button>`;
}

/** @param {ClassRoom} room */
function roomTask({ code, title, title_key, mode }) {
  const join = async () =>
    (mode !== "test" || (await isThatPupil())) &&
    (!session.room || (await act("leave"))) &&
    act("join", { code });
  const about = dotted([t(`${mode}.title`), said({ key: title_key, message: title })]).join("");
  return task(PICTURES.room, t("home.join"), about, "next", join);
}

/** @param {ChallengeSummary} work */
function workTask(work) {
  const { code, purpose, done, words, due, closed } = work;
  const isOver = closed || done === words;
  const hasResult = isOver && purpose !== "practice";
  const start = async () =>
    (isOver || purpose === "practice" || (await isThatPupil())) && act("start", { mode: "challenge", code });
  const isMarked = hasResult && (closed || purpose !== "test") && !session.pupil?.on_tablet;
  const about = [
    challengeTitle(work),
    isMarked
      ? t("daily.seeResult")
      : isOver
        ? t(done === words ? "home.done" : "attempt.closed")
        : done && t("daily.done", { done, words }),
    !isOver && due && t("daily.due", { date: dayAndTime(due) }),
  ];
  const action = hasResult && session.pupil?.on_tablet ? undefined : start;
  return task(
    PICTURES[purpose],
    t(`purpose.${purpose}`),
    dotted(about).join(""),
    isOver ? "check" : "next",
    action,
  );
}

/** @param {string} picture @param {string} title @param {string} about @param {"next" | "check"} state @param {() => unknown} [action] */
function task(picture, title, about, state, action) {
  const hear = () => speak(`${title}. ${about}`, pageLanguage);
  return html`<li>
    <button class="task ${state === "next" ? "primary" : ""}" ?disabled=${!action} @click=${action}>
      <span class="task-picture" aria-hidden="true">${picture}</span><span><b>${title}</b> <small dir="auto">${about}</small></span>${icon(state)}
    </button>
    ${voiceFor(pageLanguage) ? speaker(t("home.hear", { title }), hear) : nothing}
  </li>`;
}

/** @param {OwnPupil} pupil */
function keepOffer(pupil) {
  const { player } = session;
  if (!player || inBrowser.get("tablet", "") || guests().some(({ id }) => id === pupil.id)) return nothing;
  const keep = () => {
    keepLogin(player, keptToken(), true, pupil);
    redraw();
  };
  return html`<p class="keep-offer muted">${t("home.ownDevice")} <button class="link" @click=${keep}>${t("home.remember", { name: pupil.name })}</button></p>`;
}
