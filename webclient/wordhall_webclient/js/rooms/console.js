/** The host's console. */

import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { ask, askText } from "../ui/dialog.js";
import { fetched } from "../ui/fetched.js";
import { act } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { linkToCopy } from "../ui/sharing.js";
import { tiles } from "../ui/tiles.js";
import { count, redraw } from "../view.js";
import { bigCode, countdown, origin, phaseTitle, podium, qrCode } from "./parts.js";
import { report } from "./report.js";

const PROGRESS = {
  waiting: "No move yet",
  playing: "Playing",
  stuck: "Stuck",
  solved: "Solved",
  failed: "Missed",
};
const invitations = fetched("invitation", 60_000);
/** The player whose Rename and Remove buttons are showing. */
let selected = "";

/** @param {RoomView} room @param {Content} [extra] */
export function hostConsole(room, extra) {
  const over = room.phase === "over";
  return html`<div class="lobby console" data-scene="console">
    <div class="columns">
      <div class="stack">
        <section class="card stack">
          <div class="heading">
            <div><h1 tabindex="-1">${phaseTitle(room)}</h1><small><bdi>${room.title}</bdi> · ${count(room.rounds, "round")}</small></div>
            ${countdown(room)}
          </div>
          ${over ? podium(room.standings) : room.shape ? tiles(room.shape) : nothing}
          ${room.shape?.clue && !over ? html`<p class="caption" dir="auto">${room.shape.clue}</p>` : nothing}
          <div class="actions">${steering(room)} ${extra}</div>
        </section>
        ${over ? [report(room), grid(room)] : [grid(room), report(room)]}
      </div>
      ${doorway(room)}
    </div>
  </div>`;
}

/** @param {RoomView} room */
function steering({ phase, round, rounds, paused, players }) {
  if (phase === "over") {
    return html`<button class="primary" @click=${() => act("rematch", { words: "new" })}>Rematch on new words</button>
      <button @click=${() => act("rematch", { words: "missed" })}>Rematch on missed words</button>`;
  }
  const onward = {
    lobby: "Start the race",
    round: "End this round",
    reveal: round < rounds ? "Next round" : "Show the results",
  };
  // The second click of a double click would end the round that the first began.
  const next = (/** @type {MouseEvent} */ event) => event.detail < 2 && act("next", { round, phase });
  const finish = async () => {
    const question = {
      title: "End the race now?",
      body: "The rounds played so far will count.",
      yes: "End race",
    };
    if (await ask({ ...question, risky: true })) act("finish");
  };
  const more = html`<button @click=${() => act("adjust", { paused: !paused })}>${paused ? "Resume" : "Pause"}</button>
    <button @click=${finish}>End race</button>`;
  return html`<button class="primary" ?disabled=${phase === "lobby" && !players} @click=${next}>${onward[phase]}</button>
    ${phase === "lobby" ? nothing : more}`;
}

/** @param {RoomView} room */
function doorway(room) {
  const invitation = invitations({ origin }, room.code);
  const setting = (
    /** @type {"locked" | "auto"} */ name,
    /** @type {string} */ label,
  ) => html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(room[name])} @change=${() => act("adjust", { [name]: !room[name] })}>${label}
  </label>`;
  return html`<section class="card stack doorway" aria-label="Joining">
    <div><h2>Room code</h2>${bigCode(room.code)}</div>
    ${qrCode(invitation)}
    ${linkToCopy("Join link", invitation?.url ?? `${origin}#/join/${room.code}`)}
    <a class="button" href="projector#${room.projector}" target="_blank" rel="noopener">Open the projector</a>
    ${setting("locked", "Lock the room")} ${setting("auto", "Advance automatically")}
    <button class="link" @click=${() => act("leave")}>Leave; the room stays open</button>
  </section>`;
}

/** In order of arrival, so that a pupil stays where the host last saw them. @param {RoomView} room */
function grid(room) {
  const lines = new Map(room.standings.map((line) => [line.id, line]));
  const cells = [...(room.grid ?? [])].sort((one, other) => Number(one.id) - Number(other.id));
  const chosen = lines.get(selected);
  const cell = (/** @type {GridCell} */ { id, progress, left, away }) => {
    const line = lines.get(id);
    const inPlay = room.phase === "round" || room.phase === "reveal";
    const state = !inPlay
      ? ""
      : progress === "playing" || progress === "stuck"
        ? `${PROGRESS[progress]}, ${left} left`
        : PROGRESS[progress];
    const select = () => {
      selected = selected === id ? "" : id;
      redraw();
    };
    return html`<li><button class="pupil ${inPlay ? progress : ""} ${away ? "away" : ""}" aria-pressed=${selected === id} @click=${select}>
      <bdi>${line?.name}</bdi>${room.round ? html`<span class="points">${line?.score}</span>` : nothing}
      <small>${inPlay && progress === "solved" ? icon("check") : nothing}${[away && "Away", state].filter(Boolean).join(" · ") || "Here"}</small>
    </button></li>`;
  };
  const finished = room.phase === "round" ? `, ${room.finished} finished` : "";
  return html`<section class="card stack">
    <div class="heading grid-heading">
      <h2>${count(room.players, "player")}${finished}</h2>
      ${chosen ? manage(room, chosen) : html`<small>${cells.length ? "Choose a player to rename or remove" : "Players appear here as they join"}</small>`}
    </div>
    ${cells.length ? html`<ul class="pupils">${repeat(cells, (each) => each.id, cell)}</ul>` : nothing}
  </section>`;
}

/** @param {RoomView} room @param {Standing} line */
function manage(room, { id, name }) {
  const rename = async () => {
    const wanted = await askText("Rename this player", "Name", name);
    if (wanted) act("rename", { player: id, name: wanted });
  };
  const kick = async () => {
    const body = html`<bdi>${name}</bdi> will lose their place and their results.`;
    if (!(await ask({ title: "Remove this player?", body, yes: "Remove", risky: true }))) return;
    if (!(await act("kick", { player: id })) || room.locked) return;
    const why = "Otherwise they can join again as a new guest. Everyone who is here can still come back.";
    if (await ask({ title: "Lock the room too?", body: why, yes: "Lock", no: "Keep it open" }))
      act("adjust", { locked: true });
  };
  return html`<span class="actions">
    <button class="small" @click=${rename}>Rename</button>
    ${id === session.player?.id ? nothing : html`<button class="small danger" @click=${kick}>Remove</button>`}
  </span>`;
}
