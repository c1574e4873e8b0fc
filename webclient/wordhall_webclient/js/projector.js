/** The projector page: what the whole class may see. Its key is in the tab's storage or the address's fragment. */

import { html, nothing } from "../vendor/lit-html.js";
import { stayAwake } from "./rooms/awake.js";
import { roomCues } from "./rooms/cues.js";
import { roomGames } from "./rooms/games/index.js";
import {
  bigCode,
  category,
  company,
  countdown,
  lastWord,
  phaseTitle,
  podium,
  skippedNote,
  standings,
  tally,
  teamStandings,
} from "./rooms/parts.js";
import { showReaction } from "./rooms/reactions.js";
import { inBrowser, inTab } from "./storage.js";
import { needAllSentences, rich, t } from "./text.js";
import { languageMenu } from "./ui/comfort-menu.js";
import { toggle } from "./ui/forms.js";
import { celebration, lanterns } from "./ui/lanterns.js";
import { origin, qrCode } from "./ui/sharing.js";
import { notice, reconnecting, shell, waiting } from "./ui/shell.js";
import { soundWhen } from "./ui/sound.js";
import { redraw, start } from "./view.js";
import { asReceived, PASSING_ERRORS, PROTOCOL, Wire } from "./wire.js";

/** @type {{room?: RoomView, invitation?: InvitationMessage, trouble: string, ended: string}} */
const state = { trouble: "", ended: "" };

const wire = new Wire({
  opened() {
    const key = location.hash.replace(/\W/g, "").slice(0, 64) || inTab.get("projector", "");
    wire.send({ type: "watch", protocol: PROTOCOL, key });
    wire.send({ type: "invitation", seq: 1, origin });
  },
  received(frame) {
    if (frame.type === "room") update({ room: asReceived(frame.room), trouble: "" });
    else if (frame.type === "reaction") showReaction(/** @type {ReactionMessage} */ (frame));
    else if (frame.type === "invitation") update({ invitation: /** @type {InvitationMessage} */ (frame) });
    else if (frame.type === "error" && PASSING_ERRORS.includes(frame.code)) wire.retry(frame.key);
    else if (frame.type === "error") {
      wire.close();
      update({ ended: frame.key });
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
  document.title = t("projector.title");
  const { room, invitation, ended } = state;
  if (ended) return notice(t("projector.nothing"), t(ended));
  if (!room) return waiting();
  roomCues(room);
  stayAwake(() => !state.ended);
  const address = invitation?.url?.replace(/^http:\/\/|\/#.*$/g, "");
  return html`<div class="projector ${room.phase === "lobby" ? "gathering" : ""}">
    <section class="stage">
      <div class="heading">
        <div><h1 dir="auto">${category(room)}</h1>${room.phase === "lobby" ? nothing : html`<p class="phase">${phaseTitle(room)}</p>`}</div>
        ${countdown(room)}
      </div>
      ${stage(room)} ${room.own_words ? nothing : skippedNote(room)}
      <div class="corner">${languageMenu()} <span @change=${noteSound}>${toggle("sound", t("comfort.sound"), "", hasSound())}</span></div>
    </section>
    <div class="side">
      <section class="card invite" aria-label=${t("host.joining")}>
        <div>
          <p>${room.locked ? t("projector.locked") : room.for_class ? t("projector.forClass") : address ? rich("projector.scan", { address: html`<b translate="no">${address}</b>` }) : t("lobby.code")}</p>
          ${room.for_class ? html`<h2>🏁 ${t("home.join")}</h2>` : bigCode(room.code)}
        </div>
        ${room.for_class ? nothing : qrCode(invitation)}
      </section>
      ${room.friends && room.tally ? html`<div class="card">${tally(room)}</div>` : room.phase === "lobby" || room.purpose ? nothing : [teamStandings(room), html`<div class="card">${standings(room)}</div>`]}
    </div>
  </div>`;
}

/** @param {RoomView} room */
function stage(room) {
  const { phase, players } = room;
  const lines = room.teams ?? room.standings;
  if (phase === "over") {
    return lines[0]?.score
      ? [podium(lines), room.in_turns ? lastWord(room) : nothing, celebration()]
      : (roomGames[room.mode].projectorEnd?.() ??
          html`<p class="headcount alone">${t("projector.noScores")}</p>`);
  }
  if (phase === "lobby") {
    return html`${lanterns(6, 6)}
      <p class="headcount" role="status">${players ? t("projector.headcount", { count: players }) : t("projector.waiting")}</p>
      ${room.own_words ? html`<p class="muted">${t("offer.count", { count: room.own_words.offers })}</p>` : nothing} ${company(room)}`;
  }
  return room.game ? roomGames[room.mode].projector(room.game, room) : nothing;
}

/** @param {{target: HTMLInputElement}} event */
function noteSound({ target }) {
  inBrowser.set("projectorSound", target.checked);
}

function hasSound() {
  return inBrowser.get("projectorSound", true);
}

soundWhen(hasSound);
needAllSentences();
addEventListener("hashchange", () => location.reload());
start(
  () => shell({ content: screen(), trouble: state.trouble, bare: true }),
  () => wire.open(),
  "projectorLanguage",
);
