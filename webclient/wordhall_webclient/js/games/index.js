/** Every game that is played alone, by its mode. Only the quest is part of the first load. */
import { lazy } from "../ui/loading.js";
import * as quest from "./quest.js";

/** @type {Record<string, GameModule>} */
export const games = { quest, hangman: whenShown("hangman"), dice: whenShown("dice") };

/** @param {string} mode @returns {GameModule} */
function whenShown(mode) {
  const [setup, play, rules] = ["setup", "play", "rules"].map((name) => lazy(`games/${mode}.js`, name));
  return { setup: () => setup(undefined), play, rules: (game) => [rules(game)].filter(Array.isArray).flat() };
}
