/** The page: which screen shows follows from the session and the address. */

import { html, nothing } from "../vendor/lit-html.js";
import { games } from "./games/index.js";
import { lobby, ruleList } from "./screens/lobby.js";
import { login } from "./screens/login.js";
import { switchPlayer } from "./screens/switching.js";
import { begin, resume, session } from "./session.js";
import { inBrowser, inTab } from "./storage.js";
import { rich, t } from "./text.js";
import { comfortButton } from "./ui/comfort-menu.js";
import { ask, dismiss } from "./ui/dialog.js";
import { leaveByBack } from "./ui/game-bar.js";
import { icon } from "./ui/icons.js";
import { lazy } from "./ui/loading.js";
import { notice, reconnecting, shell, waiting } from "./ui/shell.js";
import { redraw, start } from "./view.js";

const practice = lazy("screens/practice.js", "practice");
const joining = lazy("rooms/joining.js", "joining");
const invited = lazy("challenges/invited.js", "invited");
const attempt = lazy("challenges/attempt.js", "attempt");
const attemptRules = lazy("challenges/attempt.js", "rules");
const card = lazy("classes/card.js", "card");
const tablet = lazy("classes/tablet.js", "tablet");
const pupilsPage = lazy("classes/home.js", "withHelp");
const home = lazy("classes/home.js", "home");
const inRoom = lazy("rooms/room.js", "inRoom");
const roomRules = lazy("rooms/room.js", "roomRules");
/** Addresses that show even in mid-game. */
const OVER_A_GAME = /#\/(join|practice|challenge|card)/;
const OWN_PAGES = ["results", "lists", "homework", "record", "classes"];
/** A game that is begun on the front page gets this, so that Back leads there and not off the site. */
const IN_A_GAME = "#/play";
const END_SHOWN_MS = 3_600_000;

function page() {
  const { status, reason, player, slow, room } = session;
  const waits = slow && status === "online" ? t("link.slow") : "";
  const shown = () => screen(location.hash === IN_A_GAME ? [] : location.hash.split("/").slice(1));
  const content = () => (session.pupil ? pupilsPage(shown) : shown());
  return shell({
    content: inBrowser.get("tablet", "") ? tablet(content) : content(),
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
    const playHere = html`<button class="primary" data-focus @click=${resume}>${t("link.playHere")}</button>`;
    return notice(t("link.elsewhere"), t("link.moved"), playHere);
  }
  if (status === "refused") {
    dismiss();
    const other = player
      ? nothing
      : html`<button @click=${switchPlayer}>${t("account.switchPlayer")}</button>`;
    return notice(
      t("link.disconnected"),
      t(session.reason),
      html`<button @click=${resume}>${t("common.tryAgain")}</button>${other}`,
    );
  }
  if (session.returning && (!player || status === "connecting")) return waiting();
  if (session.unsent) return untilRead("unsent", t("link.checkLast"));
  if (session.notice) return untilRead("notice", t("notice.heading"));
  if (route[0] === "card") return card(route[1] ?? "");
  if (route[0] === "join") return joining(route[1] ?? "");
  if (route[0] === "practice") return practice(route[1] ?? "");
  if (route[0] === "challenge") return invited(route.slice(1));
  if (!player) return login();
  const between = () => (session.pupil && !route[0] ? home(undefined) : lobby(route));
  if (isOver() && !showsEnd(route)) return between();
  if ((game || session.room) && /^(#\/?)?$/.test(location.hash)) history.pushState(null, "", IN_A_GAME);
  if (session.room) return inRoom(session.room);
  return game ? (games[game.mode]?.play ?? attempt)(game) : between();
}

function isOver() {
  const { room, game } = session;
  return room ? room.phase === "over" : Boolean(game) && game?.status !== "playing";
}

/** What is finished stays on the seat. It shows to one who has just played it, and hides no other address. @param {string[]} route */
function showsEnd([page]) {
  const { player, at, address } = inTab.get("played", { player: "", at: 0, address: "" });
  const fresh = player === session.player?.id && Date.now() - at < END_SHOWN_MS;
  const samePlace = fresh && address === location.hash;
  return session.room ? samePlace || !OWN_PAGES.includes(page) : samePlace || (fresh && !page);
}

/** No toast would do, as a phone may lie unwatched. @param {"notice" | "unsent"} news @param {string} heading */
function untilRead(news, heading) {
  dismiss();
  const read = () => {
    session[news] = "";
    redraw();
  };
  return notice(
    heading,
    t(session[news]),
    html`<button class="primary" @click=${read}>${t("common.ok")}</button>`,
  );
}

/** @param {PlayerView} player */
function corner(player) {
  const rules = session.room
    ? roomRules(session.room)
    : session.game && (games[session.game.mode]?.rules ?? attemptRules)(session.game);
  const help = () =>
    Array.isArray(rules) &&
    ask({ title: t("lobby.howToPlay"), body: ruleList(rules), yes: t("lobby.gotIt"), no: "" });
  const [name, other] = [
    html`<bdi>${player.name}</bdi>`,
    session.pupil?.on_tablet ? "account.nextPupil" : "account.switchPlayer",
  ];
  const offer = html`<span>${rich("account.notYou", { name })}</span> <u>${t(other)}</u>`;
  const inPlay = (session.room || session.game) && !isOver() && other === "account.switchPlayer";
  return html`<button class="link switch" aria-label="${t("account.notYou", { name: player.name })} ${t(other)}" @click=${switchPlayer}>
      ${inPlay ? html`<span>${name}</span>` : offer}
    </button>
    ${rules ? html`<button class="quiet round" aria-label=${t("lobby.howToPlay")} @click=${help}>${icon("help")}</button>` : nothing}
    ${comfortButton()}`;
}

addEventListener("hashchange", ({ oldURL, newURL }) => {
  dismiss();
  // A game has no address of its own, so Back in one means leaving it.
  const inGame = document.querySelector(".game, .console") && !OVER_A_GAME.test(oldURL + newURL);
  if (inGame && isOver() && (!session.room || OWN_PAGES.includes(location.hash.split("/")[1])))
    inTab.set("played");
  else if (inGame) {
    history.pushState(null, "", oldURL);
    leaveByBack();
  }
  redraw();
});
start(page, begin);
