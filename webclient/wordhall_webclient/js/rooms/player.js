/** A player's screen in a room, around whatever game is played there. */

import { html, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { count } from "../text.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { roomGames } from "./games/index.js";
import { countdown, inPlay, phaseTitle, podium, skippedNote, standings } from "./parts.js";

const LEADERS_SHOWN = 5;

/**
 * @param {RoomView} room @param {GameView} game
 * @param {{way: Content, controls: Content}} [hosting]  A host's button in place of Leave, and her controls.
 */
export function playerScreen(room, game, hosting) {
  const module = roomGames[room.mode];
  const busy = room.phase === "round" && module.busy(game);
  const leave = html`<button class="quiet" @click=${() => act("leave")}>${icon("back")} Leave</button>`;
  return html`<section class="game in-room ${busy ? "guessing" : ""}" data-scene="room ${room.race} ${room.round} ${room.phase} ${busy}"
    data-step=${hosting ? room.paused : ""}>
    <div class="game-bar">
      <span>${hosting?.way ?? leave}</span><h1 tabindex="-1">${phaseTitle(room)}</h1><span class="game-bar-end">${countdown(room)}</span>
    </div>
    ${hosting ? html`<div class="actions host-controls">${hosting.controls}</div>` : nothing}
    <p class="category" dir="auto">${room.title}</p>
    ${busy ? [scoreLine(room), module.player(game, room)] : resting(room, game)}
  </section>`;
}

/** How the player did, once the race is over. @param {RoomView} room */
export function ownResult(room) {
  const me = ownLine(room);
  if (!me) return nothing;
  const headline = me.score ? `You finished #${me.rank}` : `The ${roomGames[room.mode].noun} is over`;
  const detail = me.played
    ? `${count(me.score, "point")}, ${me.solved} of ${me.played} solved.`
    : "No round counted for you.";
  return [outlook(headline, detail), me.score && me.rank <= 3 ? celebration() : nothing];
}

export async function leaveForRooms() {
  if (await act("leave")) location.hash = "#/rooms";
}

/** @param {RoomView} room */
function scoreLine(room) {
  const [leader] = room.standings;
  const me = ownLine(room);
  return html`<p class="score-line">
    <span>${me?.score ? `You: #${me.rank}, ${me.score}` : "No points yet"}</span>
    ${leader?.score ? html`<span>Lead: ${leader.score}, <bdi>${leader.name}</bdi></span>` : nothing}
  </p>`;
}

/** @param {RoomView} room @param {GameView} game */
function resting(room, game) {
  const module = roomGames[room.mode];
  const me = ownLine(room);
  if (room.phase === "lobby") {
    const company = `${count(room.players, "player")} in room ${room.code}. The host will start the ${module.noun}.`;
    return html`<div class="resting">${lanterns(6, 6)} ${outlook(html`You're in, <bdi>${me?.name}</bdi>!`, company)}</div>`;
  }
  const shown = room.standings.filter((each, place) => place < LEADERS_SHOWN || each === me);
  return html`<div class="resting">
    ${inPlay(room) ? module.player(game, room) : [podium(room.standings), ownResult(room)]}
    ${skippedNote(room)}
    <div class="card">${standings(room, shown, me?.id)}</div>
    ${inPlay(room) ? nothing : html`<button @click=${leaveForRooms}>Join another room</button>`}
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
