/** Handing the browser to the next person, so that the last loses nothing and shows nothing. */
import { html } from "../../vendor/lit-html.js";
import { guests } from "../guests.js";
import { chosenFiles, hasUnsaved } from "../lists/unsaved.js";
import { keptToken } from "../logins.js";
import { logOut, query, register, resume, session, stepAside, unanswered } from "../session.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { ask, dismiss } from "../ui/dialog.js";
import { accountFields } from "../ui/forms.js";
import { ownLists } from "../ui/lists.js";

const PATIENCE_MS = 1500;
const LINKS = /^#\/((join|practice|challenge)\/|card)/;

export async function switchPlayer() {
  const { player } = session;
  let stays = guests().some(({ token }) => token === keptToken());
  if (player && !player.account && !session.pupil && (await ownsSomething())) {
    if (session.status === "elsewhere") resume(); // or no password could be added
    if (session.player?.id !== player.id || !(await secureOrGiveUp())) return;
    stays = false;
  }
  if (session.player?.id !== player?.id || !(await mayDropUnsaved(stays))) return;
  history.replaceState(null, "", addressForNext());
  chosenFiles.clear();
  if (stays) stepAside();
  else logOut();
}

/** Lists, rooms or homework, which the next person must not find under "Go on as". */
async function ownsSomething() {
  if (ownLists().length || settings.get("ownsLists", false)) return true;
  const late = new Promise((resolve) => setTimeout(resolve, session.status === "online" ? PATIENCE_MS : 0));
  const answers = await Promise.race([Promise.all([query("rooms"), query("challenges")]), late]).catch(
    () => {},
  );
  if (!answers) return Boolean(settings.get("roomMode", "") || settings.get("homework", ""));
  const [{ rooms }, { own }] = /** @type {[RoomsMessage, ChallengesMessage]} */ (answers);
  return rooms.some((room) => !room.alone) || own.some(({ kind }) => kind === "homework");
}

/** True once the guest has added a password, or has chosen to lose what they own. */
async function secureOrGiveUp() {
  let givesUp = false;
  const giveUp = () => {
    givesUp = true;
    dismiss();
  };
  const secured = await ask({
    title: t("account.askPassword"),
    body: html`<p>${t("account.passwordFirst")}</p>${accountFields()}
      <button type="button" class="link" @click=${giveUp}>${t("account.without")}</button>`,
    yes: t("account.addAndSwitch"),
    action: register,
  });
  return secured || (givesUp && confirmed(t("account.guestLoses")));
}

/** @param {boolean} stays  A guest who stays keeps what they have typed. */
function mayDropUnsaved(stays) {
  const losses = [
    unanswered().length > 0 && t("account.unsent"),
    (chosenFiles.size > 0 || (!stays && hasUnsaved())) && t("account.unsaved"),
  ].filter(Boolean);
  return !losses.length || confirmed(losses.map((loss) => html`<p>${loss}</p>`));
}

/** @param {Content} body */
function confirmed(body) {
  return ask({ title: t("account.askSwitch"), body, yes: t("account.switch"), risky: true });
}

/** The link that the last player followed, since the next child has the same work to do. */
function addressForNext() {
  const { game, room } = session;
  if (LINKS.test(location.hash)) return location.hash;
  if (session.pupil) return "#/";
  if (room?.joinable && !room.grid) return `#/join/${room.code}`;
  if (game && "code" in game && game.code) return `#/challenge/${game.code}`;
  return game?.board?.list.startsWith("shared-") ? `#/practice/${game.board.list}` : "#/";
}
