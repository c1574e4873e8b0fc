/** How each player likes to read and play, kept on the device. */

import { inBrowser } from "./storage.js";

const MOST_PLAYERS = 100; // a school's tablet meets new ones all year
const USUAL = { lowerCase: false, plainType: false, sound: false, keyboard: "", picture: "", colors: "" };

/** @typedef {typeof USUAL} Comfort */

export const comfort = { ...USUAL };

/** Until the player is known, and on a projector, the last one's settings hold. */
let owner = inBrowser.get("comfortOf", "");

/** The oldest first. Those of the login page, which has no player, are what a newcomer starts with. */
const kept = () => new Map(inBrowser.get("comfort", /** @type {[string, Comfort][]} */ ([])));

/** @param {string} player  "" for nobody */
export function followPlayer(player) {
  if (player === owner) return;
  owner = player;
  inBrowser.set("comfortOf", owner);
  applyComfort();
}

/** @param {Partial<Comfort>} changes */
export function changeComfort(changes) {
  const others = [...kept()].filter(([player]) => player !== owner).slice(-MOST_PLAYERS);
  inBrowser.set("comfort", [...others, [owner, { ...comfort, ...changes }]]);
  applyComfort();
}

export function applyComfort() {
  const { colors, plainType } = Object.assign(comfort, USUAL, kept().get(owner) ?? kept().get(""));
  document.documentElement.classList.toggle("plain-type", plainType);
  document.documentElement.classList.toggle("contrast", colors === "contrast");
  const dark = colors ? (colors === "light" ? "not all" : "all") : "(prefers-color-scheme: dark)";
  document.getElementById("dark")?.setAttribute("media", dark);
}
