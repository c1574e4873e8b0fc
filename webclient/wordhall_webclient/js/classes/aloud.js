/** Reading each screen aloud, for a pupil whose teacher has turned that on. */

import { session } from "../session.js";
import { pageLanguage } from "../text.js";
import { speak, voiceFor } from "../ui/voice.js";

const SENTENCES = ".pupil-home h1, .task.primary b, .all-done, .outlook > *, .question [role=status]";

let lastRead = "";

/** Call it once the page is drawn. A word that is spoken anyway is not talked over. */
export async function readAloud() {
  const board = session.game?.board;
  const clue = document.querySelector(".guessing .clue");
  if (board?.status === "open" && board.spelling?.prompt === "speak" && document.querySelector(".guessing"))
    return;
  const language = (clue && (board?.clue_language ?? board?.language)) || pageLanguage;
  const question = document.querySelector("dialog h2");
  const parts = question ? [question] : clue ? [clue] : [...document.querySelectorAll(SENTENCES)];
  const text = parts.map((each) => String(each.textContent).replaceAll("____", ", , ")).join(". ");
  if (!voiceFor(language) || text === lastRead || (clue && board?.spelling?.audio)) return;
  lastRead = text;
  if (/\p{L}/u.test(text)) await speak(text, language);
}
