/** A player's screen in a room, around whatever game is played there. */

import { html, nothing } from "../../vendor/lit-html.js";
import { wayOn } from "../classes/home.js";
import { ruleList } from "../screens/lobby.js";
import { session } from "../session.js";
import { dotted, rich, t } from "../text.js";
import { leaveRoom } from "../ui/game-bar.js";
import { icon } from "../ui/icons.js";
import { celebration, lanterns } from "../ui/lanterns.js";
import { fetched } from "../ui/loading.js";
import { wordResults } from "../ui/word-results.js";
import { roomGames } from "./games/index.js";
import {
  category,
  company,
  countdown,
  inPlay,
  lastWord,
  outlook,
  phaseTitle,
  podium,
  skippedNote,
  standings,
  tally,
  teamName,
  teamStandings,
} from "./parts.js";
import { reactionBar } from "./reactions.js";

const LEADERS_SHOWN = 5;

/** @type {Fetched<OwnMarkMessage>} */
const ownMarks = fetched("own_mark", 10_000);

/**
 * @param {RoomView} room @param {GameView} game
 * @param {{way?: Content, controls: Content}} [hosting]  A host's button in place of Leave, and her controls.
 */
export function playerScreen(room, game, hosting) {
  const module = roomGames[room.mode];
  const busy = room.phase === "round" && module.busy(game);
  const leave = html`<button class="quiet" @click=${() => leaveRoom(room)}>${icon("back")} ${t("common.leave")}</button>`;
  return html`<section class="game in-room ${busy ? room.mode : ""} ${busy ? "guessing" : ""}" data-scene="room ${room.race} ${room.round} ${room.phase} ${busy}"
    data-step="${hosting ? room.paused : ""} ${game.mover === session.player?.id}">
    <div class="game-bar">
      <span>${hosting?.way ?? leave}</span><h1 tabindex="-1">${phaseTitle(room)}</h1><span class="game-bar-end">${countdown(room, game)}</span>
    </div>
    ${hosting?.controls ? html`<div class="actions host-controls">${hosting.controls}</div>` : nothing}
    <p class="category" dir="auto">${category(room)}</p>
    ${busy ? module.player(game, room) : resting(room, game)}
  </section>`;
}

/** How the player did, once the race is over. @param {RoomView} room */
export function ownResult(room) {
  const me = ownLine(room);
  if (!me) return nothing;
  const headline = me.score ? t("room.finishedAs", { rank: me.rank }) : t(`${room.mode}.over`);
  const detail = roomGames[room.mode].without?.includes("solved")
    ? t("common.points", { count: me.score })
    : me.played || me.score
      ? t("room.ownResult", { count: me.score, solved: me.solved, played: me.played })
      : t("room.noneCounted");
  const answer =
    room.in_turns || room.friends ? undefined : ownMarks({ code: room.code, race: room.race }, room.version);
  const marked = answer?.type === "own_mark" && answer.mark !== null && answer.out_of ? answer : undefined;
  const mark = marked && t("mark.of", { mark: marked.mark, count: marked.out_of });
  if (room.purpose)
    return [
      outlook(mark ?? t(answer ? "room.noneCounted" : "common.wait"), ""),
      wordResults(marked?.results ?? [], true),
    ];
  return [
    mark ? outlook(mark, dotted([me.score && headline, detail])) : outlook(headline, detail),
    me.score && me.rank <= 3 ? celebration() : nothing,
  ];
}

export async function leaveForRooms() {
  if (session.room && (await leaveRoom(session.room))) location.hash = "#/rooms";
}

/** @param {RoomView} room @param {GameView} game */
function resting(room, game) {
  const module = roomGames[room.mode];
  if (room.phase === "lobby") return waitingRoom(room);
  if (!room.standings.length) return cameTooLate(room);
  const me = ownLine(room);
  const shown = room.standings.filter((each, place) => place < LEADERS_SHOWN || each === me);
  return html`<div class="resting">
    ${session.pupil && !inPlay(room) ? wayOn(room) : nothing}
    ${inPlay(room) ? module.player(game, room) : [podium(room.teams ?? room.standings), ownResult(room), lastWord(room), tally(room, session.player?.id)]}
    ${room.own_words ? nothing : skippedNote(room)} ${reactionBar(room)} ${teamStandings(room)}
    ${room.purpose ? nothing : html`<div class="card">${standings(room, shown, me?.id)}</div>`}
    ${inPlay(room) || !room.joinable || session.pupil ? nothing : html`<button @click=${leaveForRooms}>${t("room.joinAnother")}</button>`}
  </div>`;
}

/** @param {RoomView} room */
function cameTooLate(room) {
  return html`<div class="resting">
    ${lanterns(6, 6)} ${outlook(t(`${room.mode}.over`), t("room.tooLate"))}
    ${session.pupil ? wayOn(room) : html`<button @click=${leaveForRooms}>${t("room.joinAnother")}</button>`}
  </div>`;
}

/** @param {RoomView} room */
function waitingRoom(room) {
  const module = roomGames[room.mode];
  const me =
    [...(room.present ?? []), ...room.standings].find((each) => each.id === session.player?.id) ??
    session.player;
  const count = t("room.company", { count: room.players, code: room.code });
  return html`<div class="resting">
    ${lanterns(6, 6)} ${outlook(rich("room.in", { name: html`<bdi>${me?.name}</bdi>` }), [count, " ", room.leads ? "" : t(`${room.mode}.willStart`)])}
    ${room.team ? html`<p class="note">${rich("room.yourTeam", { name: html`<bdi>${teamName(room, room.team)}</bdi>` })}</p>` : nothing}
    ${module.lobby?.(room, true)} ${company(room)} ${reactionBar(room)} ${tally(room, session.player?.id)}
    <details class="card"><summary>${t("lobby.howToPlay")}</summary>${ruleList(module.rules(room))}</details>
  </div>`;
}

/** The player's own, or their side's. On one screen, no side is theirs. @param {RoomView} room */
function ownLine(room) {
  const id = room.local ? "" : (session.game?.own_side ?? session.player?.id);
  return room.standings.find((each) => each.id === id);
}
