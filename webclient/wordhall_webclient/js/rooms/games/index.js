/** Every game that is played in a room, by its mode. */

import * as echo from "./echo.js";
import * as race from "./race.js";
import * as test from "./test.js";
import * as wheel from "./wheel.js";

/** @type {Record<string, RoomGameModule>} */
export const roomGames = { race, wheel, echo, test };
