/** What a player's, the host's and the projector's screens have in common. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { number, rich, said, t } from "../text.js";
import { countUp } from "../ui/count-up.js";
import { menu } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { shownName } from "../ui/report.js";
import { redraw } from "../view.js";
import { cue } from "./cues.js";

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;
const LEADERS = 10;
const COLOURS =
  "#d93a32 #2a6fdb #f2c318 #25a05a #9046cf #f0841c #27c4cf #f27db8 #8a5a32 #a3d13c #1d2f7a #9aa0a8".split(
    " ",
  );
let tick = 0;

/** Counts down from the server's figure, so this device's clock may be wrong. @param {RoomView} room @param {GameView | null} [game] */
export function countdown(room, game = room.game) {
  const computerMoves = game?.mover === null;
  if (room.paused) return html`<span class="countdown">${t("room.paused")}</span>`;
  // Without a timer, what runs in a round is only a computer's thinking.
  if (room.seconds_left === null || (room.phase === "round" && (!room.seconds || computerMoves)))
    return nothing;
  const left = Math.max(0, room.seconds_left - (Date.now() - room.received) / 1000);
  clearTimeout(tick);
  if (left) tick = setTimeout(redraw, (left % 1) * 1000 + 20);
  const whole = Math.ceil(left);
  cue("seconds", whole, room.phase === "round" && whole <= TICKING_SECONDS && "tick");
  if (room.phase === "reveal")
    return html`<span class="countdown" role="timer">${t("room.nextIn", { count: whole })}</span>`;
  return html`<span class="countdown running ${whole <= HURRY_SECONDS ? "hurry" : ""}" role="timer"
    .style=${`--left: ${(100 * left) / room.seconds}%`}>${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}</span>`;
}

/** @param {RoomView} room */
export function phaseTitle({ phase, round, rounds, purpose }) {
  if (phase === "lobby") return t("room.waiting");
  if (purpose) return phase === "over" ? t("test.over") : t("test.word", { round, rounds });
  return phase === "over" ? t("room.results") : t("room.round", { round, rounds });
}

/** @param {RoomView} room */
export function listTitleOf({ title, title_key }) {
  return said({ key: title_key, message: title });
}

/** @param {RoomView} room */
export function roomTitle(room) {
  return room.name || listTitleOf(room);
}

/** @param {Content} headline @param {Content} detail */
export function outlook(headline, detail) {
  return html`<div class="outlook" tabindex="-1" data-focus><h2>${headline}</h2><p>${detail}</p></div>`;
}

/** @param {string} name @param {string} label @param {number[]} choices @param {unknown} chosen */
export function timerMenu(name, label, choices, chosen) {
  return menu(
    name,
    label,
    choices.map((count) => [count, count ? t("common.seconds", { count }) : t("common.none")]),
    chosen,
  );
}

/** @param {RoomView} room @param {string | null} id */
export function teamName({ teams }, id) {
  return teams?.find((each) => each.id === id)?.name ?? "";
}

/** Among friends, the dot before a name. @param {RoomView} room @param {string} id */
export function colour({ colours }, id) {
  const place = colours?.[id];
  return place === undefined
    ? nothing
    : html`<span class="colour" .style=${`background: ${COLOURS[place]}`}></span>`;
}

/** Those who wait for the start, team by team. @param {RoomView} room */
export function company(room) {
  const present = [...(room.present ?? [])].sort((one, other) =>
    String(one.team).localeCompare(String(other.team)),
  );
  const chip = (/** @type {Present} */ { id, name, team, offered }) =>
    html`<li class="chip ${offered ? "chosen" : ""}">${colour(room, id)}<bdi>${name}</bdi>${team ? html`<span>· <bdi>${teamName(room, team)}</bdi></span>` : nothing}${offered ? icon("check") : nothing}</li>`;
  const others = room.players - present.length;
  return html`<ul class="chips company" aria-label=${t("room.present")}>
    ${repeat(present, (each) => each.id, chip)} ${others > 0 ? html`<li class="chip">${t("common.more", { count: others })}</li>` : nothing}
  </ul>`;
}

/** Where teams race, their scores stand above the players'. @param {RoomView} room */
export function teamStandings(room) {
  const apart = room.teams && room.standings[0]?.id !== room.teams[0].id;
  return room.teams && apart
    ? html`<div class="card teams">${standings(room, room.teams, room.team ?? "", t("host.teams"))}</div>`
    : nothing;
}

/** Among friends, between games. @param {RoomView} room */
export function tally(room, me = "") {
  if (!room.friends || !room.tally) return nothing;
  return html`<div class="tally"><h2>${t("friends.tally")}</h2><small>${t("friends.places")}</small>
    ${standings({ ...room, standings: [] }, room.tally, me, t("friends.tally"))}</div>`;
}

/** @param {RoomView} room */
export function wrongSolves({ wrong_solves }) {
  const chip = (/** @type {WrongSolve} */ { name, text }) =>
    html`<li class="chip"><bdi>${name}</bdi> <b><bdi translate="no">${text}</bdi></b></li>`;
  return wrong_solves?.length
    ? html`<p class="muted comparison">${t("race.wrongSolves")}</p><ul class="chips company">${wrong_solves.map(chip)}</ul>`
    : nothing;
}

/** What a round's word is about: its list, or who set it. @param {RoomView} room */
export function category(room) {
  const names = room.own_words?.setters.join(", ");
  if (room.friends && room.phase === "lobby") return `${t(`${room.mode}.title`)} · ${roomTitle(room)}`;
  return names && inPlay(room)
    ? t("race.setBy", { names })
    : inPlay(room)
      ? listTitleOf(room)
      : roomTitle(room);
}

/** Whether the game has the stage. @param {RoomView} room */
export function inPlay({ phase }) {
  return phase === "round" || phase === "reveal";
}

/** @param {RoomView} room */
export function skippedNote({ skipped, round, purpose }) {
  if (!skipped) return nothing;
  return html`<p class="note skipped">${t(purpose ? "test.skipped" : "room.skipped", { round })}</p>`;
}

/** From every round that has counted so far. @param {RoomView} room @param {Standing} line */
export function wasAbsent({ phase, standings, own_words, friends }, { played }) {
  return phase !== "round" && !played && !own_words && !friends && standings.some((each) => each.played);
}

/** Nobody has a rank without points. @param {RoomView} room */
export function standings(room, lines = room.standings, me = "", label = t("room.standings")) {
  // By rows and not by ranks, or those who were tied would start on top of each other.
  const earlier = [...lines].sort((one, other) => other.score - other.gain - (one.score - one.gain));
  const line = (
    /** @type {Standing} */ each,
    /** @type {number} */ row,
  ) => html`<li class="${each.id === me ? "me" : ""} ${earlier[row] === each ? "" : "moved"}" .style=${`--climb: ${earlier.indexOf(each) - row}`}>
    <span class="rank">${each.score ? each.rank : ""}</span>${colour(room, each.id)}${shownName(each.name)}
    ${each.climb && each.score > each.gain ? html`<small role="img" aria-label=${t(each.climb > 0 ? "room.up" : "room.down", { count: Math.abs(each.climb) })}>${each.climb > 0 ? "▲" : "▼"}</small>` : nothing}
    ${each.gain ? html`<span class="gain">+${number(each.gain)}</span>` : nothing}
    <span>${wasAbsent(room, each) ? t("room.absent") : countUp(each.score, each.score - each.gain)}</span>
  </li>`;
  return html`<ol class="standings" aria-label=${label}>${repeat(lines, (each) => each.id, line)}</ol>`;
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

/** A game that its host ends in mid-round has had no reveal. @param {RoomView} room */
export function lastWord({ answer }) {
  const word = html`<b><bdi translate="no">${answer}</bdi></b>`;
  return answer ? html`<p class="muted comparison">${rich("room.lastWord", { word })}</p>` : nothing;
}
