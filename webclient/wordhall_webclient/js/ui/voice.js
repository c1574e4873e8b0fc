/** Saying a word: by the server's clip, or with one of the device's own voices, which send it to nobody. */

import { t } from "../text.js";
import { redraw } from "../view.js";
import { notify } from "./messages.js";

/** @typedef {{audio?: string | null, say?: string | null, language: string}} Spoken */

/** One for all clips, since iOS lets an element play by itself only after a tap has once played it. */
const player = new Audio();

/** A browser that has no voices may never say so. */
const PATIENCE_MS = 3000;
/** Apple's joke voices and its oldest ones, which nobody could spell from. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Their names are translated, but not their addresses. */
const NOVELTY_ADDRESS = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!alex)[a-z]+$)/i;

/** @type {"unasked" | "loading" | "loaded"} */
let state = "unasked";

const partsOf = (/** @type {string} */ tag) =>
  tag
    .toLowerCase()
    .replace(/^n[bn]\b/, "no")
    .split(/[-_]/);

/** Whether the voices may yet come, so that it is too soon to show a word in place of speaking it. */
export function voicesLoad() {
  if (!window.speechSynthesis) return false;
  if (state === "unasked") {
    state = "loading";
    const loaded = () => {
      state = "loaded";
      redraw();
    };
    speechSynthesis.addEventListener?.("voiceschanged", loaded);
    setTimeout(loaded, PATIENCE_MS);
  }
  return state === "loading" && !speechSynthesis.getVoices().length;
}

/** The words' own region comes first, and then the browser's. @param {string} language */
export function voiceFor(language) {
  if (voicesLoad() || !window.speechSynthesis) return undefined;
  const [primary] = partsOf(language);
  const regions = [language, ...navigator.languages, `${primary}-${primary}`]
    .map(partsOf)
    .filter((parts) => parts[0] === primary && parts[1])
    .map((parts) => parts[parts.length - 1]);
  const voices = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && partsOf(lang)[0] === primary)
    .filter(({ name, voiceURI }) => !NOVELTIES.test(name) && !NOVELTY_ADDRESS.test(voiceURI))
    .sort((one, other) => Number(other.default) - Number(one.default));
  const inRegion = regions.map((region) => voices.find(({ lang }) => partsOf(lang).indexOf(region, 1) > 0));
  return inRegion.find(Boolean) ?? voices[0];
}

/** @param {Spoken} spoken */
export function canSay({ audio, say, language }) {
  return Boolean(audio || (say && voiceFor(language)));
}

/** It ends with the sound, and is false if the browser wants a tap first. @param {Spoken} spoken */
export async function say({ audio, say, language }) {
  hush();
  if (!audio) return speak(say ?? "", language);
  player.src = `.${audio}`;
  try {
    await player.play();
    await new Promise((ended) => Object.assign(player, { onended: ended, onpause: ended, onerror: ended }));
  } catch (failure) {
    const { name } = /** @type {Error} */ (failure);
    if (name === "NotAllowedError") return false;
    if (name !== "AbortError") notify(t("board.noSound"));
  }
  return true;
}

export function hush() {
  player.pause();
  window.speechSynthesis?.cancel();
}

/** Only ever from a tap, since iOS drops any other speech. @param {string} text @param {string} language */
export function speak(text, language) {
  const voice = voiceFor(language);
  speechSynthesis.cancel();
  return new Promise((resolve) => {
    const [onend, onerror] = [() => resolve(true), () => resolve(true)];
    const how = { voice, lang: voice?.lang, rate: 0.8, onend, onerror };
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), how));
  });
}
