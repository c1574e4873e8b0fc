/** The sounds of a room. Each is played once, as what it stands for first shows. */

import { sound } from "../ui/sound.js";

/** @type {Map<string, unknown>} */
const heard = new Map();

/** Nothing sounds for what was so already when the page came. @param {string} subject @param {unknown} now @param {Parameters<typeof sound>[0] | false} tune */
export function cue(subject, now, tune) {
  if (heard.has(subject) && heard.get(subject) !== now && tune) sound(tune);
  heard.set(subject, now);
}

/** @param {RoomView} room */
export function roomCues({ phase, round, race, finished }) {
  cue("phase", `${race} ${round} ${phase}`, phase === "round" ? "turn" : phase === "over" && "fanfare");
  cue("finished", finished, finished > 0 && "hit");
}
