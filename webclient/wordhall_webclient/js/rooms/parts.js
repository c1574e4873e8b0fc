/** What a player's, the host's and the projector's screens have in common. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { number, said, t } from "../text.js";
import { loopbackNote } from "../ui/sharing.js";
import { redraw } from "../view.js";

const HURRY_SECONDS = 10;
const LEADERS = 10;
const QUIET_ZONE = 3;
let tick = 0;

/** Counts down from the server's figure, so this device's clock may be wrong. @param {RoomView} room */
export function countdown(room) {
  if (room.paused) return html`<span class="countdown">${t("room.paused")}</span>`;
  if (room.seconds_left === null) return nothing;
  const left = Math.max(0, room.seconds_left - (Date.now() - room.received) / 1000);
  clearTimeout(tick);
  if (left) tick = setTimeout(redraw, (left % 1) * 1000 + 20);
  const whole = Math.ceil(left);
  if (room.phase === "reveal")
    return html`<span class="countdown" role="timer">${t("room.nextIn", { count: whole })}</span>`;
  return html`<span class="countdown running ${whole <= HURRY_SECONDS ? "hurry" : ""}" role="timer"
    .style=${`--left: ${(100 * left) / room.seconds}%`}>${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}</span>`;
}

/** @param {RoomView} room */
export function phaseTitle({ phase, round, rounds }) {
  if (phase === "lobby") return t("room.waiting");
  return phase === "over" ? t("room.results") : t("room.round", { round, rounds });
}

/** @param {RoomView} room */
export function roomTitle({ title, title_key }) {
  return said({ key: title_key, message: title });
}

/** Whether the game has the stage. @param {RoomView} room */
export function inPlay({ phase }) {
  return phase === "round" || phase === "reveal";
}

/** @param {RoomView} room */
export function skippedNote({ skipped, round }) {
  if (!skipped) return nothing;
  return html`<p class="note skipped">${t("room.skipped", { round })}</p>`;
}

/** Someone who has deleted their data has no name. @param {string} name */
export function shownName(name) {
  return name ? html`<bdi>${name}</bdi>` : html`<i>${t("room.deletedPlayer")}</i>`;
}

/** From every round that has counted so far. @param {RoomView} room @param {Standing} line */
export function wasAbsent({ phase, standings }, { played }) {
  return phase !== "round" && !played && standings.some((each) => each.played);
}

/** Nobody has a rank without points. @param {RoomView} room */
export function standings(room, lines = room.standings, me = "") {
  const line = (/** @type {Standing} */ each) => html`<li class=${each.id === me ? "me" : ""}>
    <span class="rank">${each.score ? each.rank : ""}</span>${shownName(each.name)}
    <span>${wasAbsent(room, each) ? t("room.absent") : number(each.score)}</span>
  </li>`;
  return html`<ol class="standings" aria-label=${t("room.standings")}>${repeat(lines, (each) => each.id, line)}</ol>`;
}

/** Those who share a rank share its step. @param {Standing[]} lines */
export function podium(lines) {
  const step = (/** @type {number} */ rank) => {
    const sharing = lines.filter((each) => each.rank === rank && each.score > 0);
    if (!sharing.length) return nothing;
    const others = sharing.splice(LEADERS - 1).length > 0;
    return html`<li class="step place-${rank}">
      <div class="names ${sharing.length > 2 ? "many" : ""}">
        ${sharing.map((each) => shownName(each.name))} ${others ? html`<span>…</span>` : nothing}
      </div>
      <div class="block"><b>${rank}</b><span>${t("common.points", { count: sharing[0].score })}</span></div>
    </li>`;
  };
  return lines[0]?.score
    ? html`<ol class="podium" aria-label=${t("room.podium")}>${[1, 2, 3].map(step)}</ol>`
    : nothing;
}

/** @param {string} code */
export function bigCode(code) {
  return html`<p class="code" translate="no"><span>${code.slice(0, 3)}</span><span>${code.slice(3)}</span></p>`;
}

/** @param {InvitationMessage | undefined} invitation */
export function qrCode(invitation) {
  if (!invitation) return nothing;
  if (!invitation.qr) return loopbackNote();
  const rows = invitation.qr;
  const path = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return html`<svg class="qr" role="img" aria-label=${t("room.qr")} viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}">
    <path d=${path.join("")} />
  </svg>`;
}

/** The page's own address, which the server turns into one that phones can reach. */
export const origin = new URL(".", location.href).href;
