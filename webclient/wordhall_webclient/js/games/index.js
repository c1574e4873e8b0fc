/** Every game that is played alone, by its mode. */

import * as dice from "./dice.js";
import * as hangman from "./hangman.js";
import * as quest from "./quest.js";

/** @type {Record<string, GameModule>} */
export const games = { quest, hangman, dice };
