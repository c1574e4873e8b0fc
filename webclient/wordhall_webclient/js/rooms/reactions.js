/** Reactions: a few fixed ones to send, and those of others floating up the screen. */

import { html, nothing } from "../../vendor/lit-html.js";
import { query } from "../session.js";
import { t } from "../text.js";

/** @type {Requests["react"]["emoji"][]} */
const EMOJI = ["👍", "👏", "😂", "😮", "🎉", "❤️"];
const SHOWN_MS = 2600;
const MOST_SHOWN = 20;

/** @param {RoomView} room */
export function reactionBar(room) {
  if (!room.reactions || !room.joinable) return nothing;
  const button = (/** @type {(typeof EMOJI)[number]} */ emoji) => {
    const send = () =>
      query("react", { emoji }).then(
        () => showReaction({ emoji }),
        () => {},
      ); // one too many is just dropped
    return html`<button type="button" class="quiet" @click=${send}>${emoji}</button>`;
  };
  return html`<div class="reactions" role="group" aria-label=${t("host.reactions")}>${EMOJI.map(button)}</div>`;
}

/** @param {{emoji: string, name?: string, count?: number}} reaction */
export function showReaction({ emoji, name = "", count = 1 }) {
  if (document.querySelectorAll(".reaction").length >= MOST_SHOWN) return;
  const [float, label] = [document.createElement("span"), document.createElement("bdi")];
  label.textContent = count > 1 ? `× ${count}` : name;
  float.className = "reaction";
  float.setAttribute("aria-hidden", "true");
  float.style.setProperty("--across", String(Math.random()));
  float.append(emoji, label);
  document.body.append(float);
  setTimeout(() => float.remove(), SHOWN_MS);
}
