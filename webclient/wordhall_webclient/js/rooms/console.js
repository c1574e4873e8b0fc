/** The host's console. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { count } from "../text.js";
import { ask } from "../ui/dialog.js";
import { act } from "../ui/forms.js";
import { fetched } from "../ui/loading.js";
import { linkToCopy } from "../ui/sharing.js";
import { roomGames } from "./games/index.js";
import { bigCode, countdown, inPlay, origin, phaseTitle, podium, qrCode, skippedNote } from "./parts.js";
import { leaveForRooms, ownResult } from "./player.js";
import { report, shownRace } from "./report.js";
import { roster } from "./roster.js";

/** @type {Fetched<InvitationMessage>} */
const invitations = fetched("invitation", 60_000);

/** @param {RoomView} room @param {Content} [extra]  one more button */
export function hostConsole(room, extra) {
  const over = room.phase === "over";
  return html`<div class="lobby console ${over ? "over" : ""}" data-scene="console" data-step="${room.race} ${room.round} ${room.phase} ${room.paused}">
    <section class="card stack">
      <div class="heading">
        <div><h1 tabindex="-1">${phaseTitle(room)}</h1><small><bdi>${room.title}</bdi> · ${count(room.rounds, "round")}</small></div>
        <span class="actions">${countdown(room)}<button class="small" @click=${leaveForRooms}>New room</button></span>
      </div>
      ${over ? [podium(room.standings), ownResult(room)] : nothing}
      ${inPlay(room) && room.game ? roomGames[room.mode].host(room.game, room) : nothing}
      ${skippedNote(room)}
      <div class="actions">${over ? rematches(room) : steering(room)} ${extra}</div>
    </section>
    ${over ? report(room) : nothing} ${roster(room)} ${invitationCard(room)} ${over ? nothing : report(room)}
  </div>`;
}

/** The buttons that lead through the rounds. @param {RoomView} room */
export function steering({ mode, phase, round, rounds, paused, players }) {
  const { noun } = roomGames[mode];
  const next = () => act("next", { round, phase });
  const finish = async () => {
    const question = {
      title: `End the ${noun} now?`,
      body: "The rounds played so far will count.",
      yes: `End ${noun}`,
    };
    if (await ask({ ...question, risky: true })) act("finish");
  };
  const afterReveal = round < rounds ? "Next round" : "Show the results";
  const onward = phase === "lobby" ? `Start the ${noun}` : phase === "round" ? "End this round" : afterReveal;
  const more = html`<button @click=${() => act("adjust", { paused: !paused })}>${paused ? "Resume" : "Pause"}</button>
    <button @click=${finish}>End ${noun}</button>`;
  return html`<button class="primary" ?disabled=${phase === "lobby" && !players} @click=${next}>${onward}</button>
    ${phase === "lobby" ? nothing : more}`;
}

/** @param {RoomView} room */
function rematches(room) {
  const race = shownRace(room);
  const which = race && race !== room.race ? ` of ${roomGames[room.mode].noun} ${race}` : "";
  return html`<button class="primary" @click=${() => act("rematch", { words: "new" })}>Rematch on new words</button>
    <button @click=${() => act("rematch", { words: "missed", race })}>Rematch on missed words${which}</button>`;
}

/** @param {RoomView} room */
function invitationCard(room) {
  const answer = invitations({ origin }, room.code);
  const invitation = answer?.type === "invitation" ? answer : undefined;
  const setting = (
    /** @type {"locked" | "auto"} */ name,
    /** @type {string} */ label,
  ) => html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(room[name])} @change=${() => act("adjust", { [name]: !room[name] })}>${label}
  </label>`;
  return html`<section class="card stack invitation" aria-label="Joining">
    <div><h2>Room code</h2>${bigCode(room.code)}</div>
    ${room.phase === "over" ? nothing : qrCode(invitation)}
    ${linkToCopy("Join link", invitation?.url ?? `${origin}#/join/${room.code}`)}
    <a class="button" href="projector#${room.projector}" target="_blank" rel="noopener">Open the projector</a>
    ${setting("locked", "Lock the room")} ${setting("auto", "Advance automatically")}
    <button class="link" @click=${() => act("leave")}>Leave; the room stays open</button>
  </section>`;
}
