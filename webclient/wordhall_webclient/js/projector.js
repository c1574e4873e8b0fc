/** The projector page: what the whole class may see. Its key is in the address's fragment, which is never sent. */

import { html, keyed, nothing, repeat } from "../vendor/lit-html.js";
import { bigCode, countdown, origin, phaseTitle, podium, qrCode, standings } from "./rooms/parts.js";
import { celebration } from "./ui/celebration.js";
import { lanterns } from "./ui/lanterns.js";
import { notice, reconnecting, shell, waiting } from "./ui/shell.js";
import { letterCount, tiles } from "./ui/tiles.js";
import { count, redraw, show } from "./view.js";
import { PASSING_ERRORS, PROTOCOL, Wire } from "./wire.js";

/** @type {{room?: RoomView, invitation?: Frame, trouble: string, ended: string}} */
const state = { trouble: "", ended: "" };

const wire = new Wire({
  opened() {
    wire.send({ type: "watch", protocol: PROTOCOL, key: location.hash.replace(/\W/g, "").slice(0, 64) });
    wire.send({ type: "invitation", seq: 1, origin });
  },
  received(frame) {
    if (frame.type === "room") update({ room: { ...frame.room, received: Date.now() }, trouble: "" });
    else if (frame.type === "invitation") update({ invitation: frame });
    else if (frame.type === "error" && PASSING_ERRORS.includes(frame.code)) wire.retry(frame.message);
    else if (frame.type === "error") {
      wire.close();
      update({ ended: frame.message });
    }
  },
  probe: () => wire.send({ type: "ping", seq: 1 }),
  dropped: (reason) => update({ trouble: reconnecting(reason) }),
  ended: (_, reason) => update({ ended: reason }),
});

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  redraw();
}

function screen() {
  const { room, invitation, ended } = state;
  if (ended) return notice("Nothing to show", ended);
  if (!room) return waiting();
  const address = invitation?.url?.replace(/^http:\/\/|\/#.*$/g, "");
  return html`<div class="projector ${room.phase === "lobby" ? "gathering" : ""}">
    <section class="stage">
      <div class="heading"><h1>${room.phase === "lobby" ? room.title : phaseTitle(room)}</h1>${countdown(room)}</div>
      ${stage(room)}
    </section>
    <div class="side">
      <section class="card invite" aria-label="Joining">
        <div>
          <p>${room.locked ? "The room is locked" : address ? html`Scan, or go to <b>${address}</b> and choose Rooms` : "Room code"}</p>
          ${bigCode(room.code)}
        </div>
        ${qrCode(invitation)}
      </section>
      ${room.phase === "lobby" ? nothing : html`<div class="card">${standings(room.standings)}</div>`}
    </div>
  </div>`;
}

/** @param {RoomView} room */
function stage({ phase, shape, standings: lines, players, finished }) {
  if (phase === "over") return html`${podium(lines)} ${celebration()}`;
  if (!shape) {
    const others = players - lines.length;
    return html`${lanterns(6, 6)}
      <p class="headcount" role="status">${players ? `${count(players, "player")} in the room` : "Waiting for players"}</p>
      <ul class="chips">
        ${repeat(
          lines,
          (each) => each.id,
          (each) => html`<li class="chip"><bdi>${each.name}</bdi></li>`,
        )}
        ${others > 0 ? html`<li class="chip">and ${others} more</li>` : nothing}
      </ul>`;
  }
  return html`${keyed(shape.id, tiles(shape))}
    ${shape.clue ? html`<p class="big-clue" dir="auto">${shape.clue}</p>` : nothing}
    <p class="muted">${letterCount(shape.cells)} · ${finished} of ${players} finished</p>
    <progress max=${players || 1} value=${finished} aria-label="Players finished"></progress>`;
}

addEventListener("hashchange", () => location.reload());
wire.open();
show(() => shell({ content: screen(), trouble: state.trouble, bare: true }));
