/** A spelling test: the teacher or the projector says each word, and each pupil has a box to type it in. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { request, session, unanswered } from "../../session.js";
import { rich, t } from "../../text.js";
import { clipsNote, howToGetVoice } from "../../ui/clips.js";
import { clue, picture } from "../../ui/clue.js";
import { ask } from "../../ui/dialog.js";
import { act } from "../../ui/forms.js";
import { icon } from "../../ui/icons.js";
import { lanterns } from "../../ui/lanterns.js";
import { isSoundOn } from "../../ui/sound.js";
import { anyControls } from "../../ui/spelling.js";
import { capitalsMenu } from "../../ui/spelling-options.js";
import { canSay, say } from "../../ui/voice.js";
import { redraw } from "../../view.js";
import { outlook } from "../parts.js";

const DRAFT_MS = 400;
let draftTimer = 0;

/** What the projector said last, and whether the browser has kept it from doing so. */
const speech = { said: "", blocked: false };

export const usual = () => ({});

export const without = ["teams"];

export const rules = () => [t("test.ruleRoom"), t("spell.rule")];

/** @param {Requests["host"]} kept @param {boolean} _ @param {string} language */
export function setup(kept, _, language) {
  const spoken = session.voices.includes(language);
  return html`<p class="muted">${t(spoken ? "test.projectorSpeaks" : "test.youRead")}</p>
    ${howToGetVoice(language)} ${capitalsMenu(kept.capitals)}`;
}

/** @param {RoomView} room */
export function lobby(room) {
  return room.grid ? clipsNote() : nothing;
}

/** @param {RaceView} game */
export function busy({ board }) {
  return board?.status === "open";
}

/** @param {RaceView} game @param {RoomView} room */
export function player({ board, answered }, room) {
  const typed = html`<b><bdi translate="no">${answered}</bdi></b>`;
  const change = () => act("draft", { word: answered ?? "?", board: board?.id });
  if (board?.status !== "open")
    return html`${outlook([icon("check"), " ", t("test.taken")], rich("test.typed", { typed }))}
      ${board ? html`<button @click=${change}>${icon("undo")} ${t("test.change")}</button>` : nothing}`;
  /** A child who writes and then waits, as on paper, has answered all the same. @param {{target: HTMLInputElement}} event */
  const keep = ({ target }) => {
    const send = () => {
      if (unanswered("draft").length) keep({ target });
      else if (target.isConnected && target.value.trim())
        request("draft", { word: target.value, board: board.id }).catch(() => {});
    };
    clearTimeout(draftTimer);
    draftTimer = setTimeout(send, DRAFT_MS);
  };
  return html`<div class="question"><p class="listen">${icon("speaker")}</p><p role="status">${t("test.listen")}</p></div>
    <div class="typing" @input=${keep} @submit=${() => clearTimeout(draftTimer)}>${anyControls(board, !room.paused, answered ?? "")}</div>`;
}

/** @param {RaceView} game @param {RoomView} room */
export function host({ board }, { dictate, finished, players }) {
  if (!board || !dictate) return nothing;
  const spoken = { audio: board.spelling?.audio, say: dictate.say, language: board.language };
  return html`<div class="stack dictate" translate="no" lang=${board.language}>
      <p class="to-cover" dir="auto">${dictate.word}</p>${picture(board.picture)}<p dir="auto">${dictate.clue}</p>
    </div>
    <p class="comparison" role="status">${t("test.answeredBy", { finished, players })}</p>
    <div class="actions">
      ${spoken.audio ? html`<button class="small" @click=${() => act("adjust", { repeat: true })}>${t("test.repeat")}</button>` : nothing}
      ${canSay(spoken) ? html`<button class="small" @click=${() => say(spoken)}>${t("test.sayHere")}</button>` : nothing}
    </div>
    ${spoken.audio ? clipsNote() : nothing}`;
}

/** @param {RoomView} room */
export function steering({ phase, round, rounds, finished, players }) {
  const next = () => act("next", { round, phase });
  const missing = [
    players > finished && t("test.stillTyping", { count: players - finished }),
    !finished && t("test.lastUncounted"),
    t("test.endWhat"),
  ];
  const end = async () => {
    const question = { title: t("test.askEnd"), body: missing.filter(Boolean).join(" "), yes: t("test.end") };
    if (await ask({ ...question, risky: true })) act("finish");
  };
  return html`<button ?disabled=${round === 1} @click=${() => act("next", { round, phase, back: true })}>${t("test.back")}</button>
    ${round < rounds ? html`<button class="primary" @click=${next}>${t("practice.next")}</button>` : nothing}
    <button class=${round < rounds ? "" : "primary"} @click=${end}>${t("test.end")}</button>`;
}

/** @param {RaceView} game @param {RoomView} room */
export function projector({ board }, { finished, players, repeats }) {
  if (!board) return nothing;
  const audio = board.spelling?.audio;
  const speak = async () => {
    speech.blocked = false;
    speech.blocked = !(await say({ audio, language: board.language }));
    redraw();
  };
  if (audio && isSoundOn() && speech.said !== `${board.id} ${repeats}`) speak();
  speech.said = `${board.id} ${repeats}`;
  return html`${board.clue || board.picture ? html`<div class="dictated">${clue(board, "big-clue")}</div>` : html`<p class="listen">${icon("speaker")}</p>`}
    ${speech.blocked ? html`<button class="primary" @click=${() => [speak(), redraw()]}>${t("test.turnOnSound")}</button>` : nothing}
    <p class="muted">${t("test.answeredBy", { finished, players })}</p>
    <progress max=${players || 1} value=${finished} aria-label=${t("race.progress")}></progress>`;
}

export function projectorEnd() {
  return html`${lanterns(6, 6)}<p class="headcount">${t("test.marksOnDevices")}</p>`;
}
