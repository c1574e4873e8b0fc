/** A pupil's animal and colour, by which one who can't read knows their name. */

import { html } from "../../vendor/lit-html.js";
import { switchPlayer } from "../screens/switching.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { readAloud } from "./aloud.js";

/** @param {Pick<Badge, "animal" | "color">} pupil */
export function badge({ animal, color }) {
  return html`<span class="badge color-${color}">${animal}</span>`;
}

/** @param {Badge} pupil */
export function named(pupil) {
  return html`<span class="named">${badge(pupil)}<bdi>${pupil.name}</bdi></span>`;
}

/** On a class tablet anyone can tap any name, so this is asked before work that gives a mark. */
export async function isThatPupil() {
  const { pupil } = session;
  if (!pupil?.on_tablet) return true;
  if (pupil.read_aloud) queueMicrotask(readAloud);
  const answer = await ask({
    title: t("home.areYou", { name: pupil.name }),
    body: html`<p class="large-badge">${badge(pupil)}</p>`,
    yes: `👍 ${t("home.yes")}`,
    no: `👎 ${t("home.no")}`,
  });
  if (answer === false) switchPlayer();
  return Boolean(answer);
}
