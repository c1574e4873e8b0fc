/** A player's screen in a room, around whatever game is played there. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { rich, t } from "../text.js";
import { leaveRoom } from "../ui/game-bar.js";
import { icon } from "../ui/icons.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { roomGames } from "./games/index.js";
import { countdown, inPlay, phaseTitle, podium, roomTitle, skippedNote, standings } from "./parts.js";

const LEADERS_SHOWN = 5;

/**
 * @param {RoomView} room @param {GameView} game
 * @param {{way: Content, controls: Content}} [hosting]  A host's button in place of Leave, and her controls.
 */
export function playerScreen(room, game, hosting) {
  const module = roomGames[room.mode];
  const busy = room.phase === "round" && module.busy(game);
  const leave = html`<button class="quiet" @click=${() => leaveRoom(room)}>${icon("back")} ${t("common.leave")}</button>`;
  return html`<section class="game in-room ${busy ? "guessing" : ""}" data-scene="room ${room.race} ${room.round} ${room.phase} ${busy}"
    data-step=${hosting ? room.paused : ""}>
    <div class="game-bar">
      <span>${hosting?.way ?? leave}</span><h1 tabindex="-1">${phaseTitle(room)}</h1><span class="game-bar-end">${countdown(room)}</span>
    </div>
    ${hosting ? html`<div class="actions host-controls">${hosting.controls}</div>` : nothing}
    <p class="category" dir="auto">${roomTitle(room)}</p>
    ${busy ? [scoreLine(room), module.player(game, room)] : resting(room, game)}
  </section>`;
}

/** How the player did, once the race is over. @param {RoomView} room */
export function ownResult(room) {
  const me = ownLine(room);
  if (!me) return nothing;
  const headline = me.score ? t("room.finishedAs", { rank: me.rank }) : t(`${room.mode}.over`);
  const detail = me.played
    ? t("room.ownResult", { count: me.score, solved: me.solved, played: me.played })
    : t("room.noneCounted");
  return [outlook(headline, detail), me.score && me.rank <= 3 ? celebration() : nothing];
}

export async function leaveForRooms() {
  if (session.room && (await leaveRoom(session.room))) location.hash = "#/rooms";
}

/** @param {RoomView} room */
function scoreLine(room) {
  const [leader] = room.standings;
  const me = ownLine(room);
  return html`<p class="score-line">
    <span>${me?.score ? t("room.you", { rank: me.rank, score: me.score }) : t("room.noPoints")}</span>
    ${leader?.score ? html`<span>${rich("room.lead", { score: leader.score, name: html`<bdi>${leader.name}</bdi>` })}</span>` : nothing}
  </p>`;
}

/** @param {RoomView} room @param {GameView} game */
function resting(room, game) {
  const module = roomGames[room.mode];
  const me = ownLine(room);
  if (room.phase === "lobby") {
    const company = [
      t("room.company", { count: room.players, code: room.code }),
      " ",
      t(`${room.mode}.willStart`),
    ];
    return html`<div class="resting">${lanterns(6, 6)} ${outlook(rich("room.in", { name: html`<bdi>${me?.name}</bdi>` }), company)}</div>`;
  }
  const shown = room.standings.filter((each, place) => place < LEADERS_SHOWN || each === me);
  return html`<div class="resting">
    ${inPlay(room) ? module.player(game, room) : [podium(room.standings), ownResult(room)]}
    ${skippedNote(room)}
    <div class="card">${standings(room, shown, me?.id)}</div>
    ${inPlay(room) ? nothing : html`<button @click=${leaveForRooms}>${t("room.joinAnother")}</button>`}
  </div>`;
}

/** @param {Content} headline @param {Content} detail */
function outlook(headline, detail) {
  return html`<div class="outlook" tabindex="-1" data-focus><h2>${headline}</h2><p>${detail}</p></div>`;
}

/** @param {RoomView} room */
function ownLine(room) {
  return room.standings.find((each) => each.id === session.player?.id);
}
