/** A typed code may be a room's, a homework's or a card's, or stand at the end of a pasted link. */

import { query, session } from "../session.js";
import { t } from "../text.js";
import { ask } from "../ui/dialog.js";

/** Homework's codes and cards' keys look alike. */
const LONG_CODE = /^[CDFHJKMNPRTWXY34679]{12}$/;

/** @param {string} typed */
export function codeIn(typed) {
  return (typed.match(/#\/\w+\/([\w-]+)/)?.[1] ?? typed).replace(/[\s-]/g, "").toUpperCase();
}

/** Goes where it leads, unless it is a room's. A child may type one into any box. @param {string} typed */
export async function opensOtherThanRoom(typed) {
  const code = codeIn(typed);
  if (!LONG_CODE.test(code)) return false;
  const answer = session.player ? await query("challenge", { code }).catch((each) => each) : undefined;
  const isHomework = answer && answer.code !== "unknown_challenge";
  // A card can't be checked without logging this player out, and the code may be a mistyped homework's.
  const question = {
    title: t("lobby.noSuchCode"),
    body: t("lobby.mayBeCard"),
    yes: t("lobby.itIsCard"),
    risky: true,
    no: t("lobby.checkCode"),
  };
  if (isHomework || !answer || (await ask(question)))
    location.hash = `#/${isHomework ? "challenge" : "card"}/${code}`;
  return true;
}
