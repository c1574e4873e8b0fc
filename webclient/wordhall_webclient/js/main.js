/** The page: which screen shows follows from the session and the address. */

import { html, nothing } from "../vendor/lit-html.js";
import { games } from "./games/index.js";
import { passwordPage, switchPlayer } from "./screens/account.js";
import { lobby, ruleList } from "./screens/lobby.js";
import { login } from "./screens/login.js";
import { resume, session } from "./session.js";
import { ask, dismiss } from "./ui/dialog.js";
import { leaveByBack } from "./ui/game-bar.js";
import { icon } from "./ui/icons.js";
import { lazy } from "./ui/loading.js";
import { notice, reconnecting, shell, waiting } from "./ui/shell.js";
import { redraw, start } from "./view.js";

const practice = lazy("screens/practice.js", "practice");
const joining = lazy("rooms/joining.js", "joining");
const inRoom = lazy("rooms/room.js", "inRoom");
/** Addresses that show even in mid-game. */
const OVER_A_GAME = /#\/(join|practice|password)/;

function page() {
  const { status, reason, player, slow, room } = session;
  const waits = slow && status === "online" ? "Waiting for the server…" : "";
  return shell({
    content: screen(location.hash.split("/").slice(1)),
    corner: player && corner(player),
    trouble: status === "offline" ? reconnecting(reason) : waits,
    bare: !player,
    wide: Boolean(room?.grid),
  });
}

/** @param {string[]} route */
function screen(route) {
  const { status, player, game } = session;
  if (status === "elsewhere") {
    dismiss();
    const playHere = html`<button class="primary" data-focus @click=${resume}>Play here</button>`;
    return notice("Open somewhere else", "Your game is safe. It moved to another tab or device.", playHere);
  }
  if (status === "refused") {
    dismiss();
    const other = player ? nothing : html`<button @click=${switchPlayer}>Switch player</button>`;
    return notice("Disconnected", session.reason, html`<button @click=${resume}>Try again</button>${other}`);
  }
  if (session.returning && (!player || status === "connecting")) return waiting();
  if (session.unsent) return untilRead("unsent", "Check your last step");
  if (session.notice) return untilRead("notice", "You are out of the room");
  if (route[0] === "join") return joining(route[1] ?? "");
  if (route[0] === "practice") return practice(route[1] ?? "");
  if (!player) return login();
  if (route[0] === "password") return passwordPage();
  if (session.room) return inRoom(session.room);
  return game ? games[game.mode].play(game) : lobby(route);
}

/** No toast would do, as a phone may lie unwatched. @param {"notice" | "unsent"} news @param {string} heading */
function untilRead(news, heading) {
  dismiss();
  const read = () => {
    session[news] = "";
    redraw();
  };
  return notice(heading, session[news], html`<button class="primary" @click=${read}>OK</button>`);
}

/** @param {PlayerView} player */
function corner(player) {
  const rules = session.game && games[session.game.mode]?.rules(session.game);
  const help = () => rules && ask({ title: "How to play", body: ruleList(rules), yes: "Got it", no: "" });
  return html`<button class="link switch" @click=${switchPlayer}>
      <span>Not <bdi>${player.name}</bdi>?</span> <u>Switch player</u>
    </button>
    ${rules ? html`<button class="quiet round" aria-label="How to play" @click=${help}>${icon("help")}</button>` : nothing}`;
}

addEventListener("hashchange", ({ oldURL, newURL }) => {
  dismiss();
  // A game has no address of its own, so Back in one means leaving it.
  if (document.querySelector(".game, .console") && !OVER_A_GAME.test(oldURL + newURL)) {
    history.pushState(null, "", oldURL);
    leaveByBack();
  }
  redraw();
});
start(page, resume);
