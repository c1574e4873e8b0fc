/** The wheel against computers, so that a visitor with nobody to play has opponents. */

import { html } from "../../vendor/lit-html.js";
import { request } from "../session.js";
import { settings } from "../storage.js";
import { pageLanguage, t } from "../text.js";
import { formError, menu, submitting } from "../ui/forms.js";
import { listsOnOffer } from "../ui/lists.js";

const STRENGTHS = ["easy", "medium", "hard"];

export function againstComputers() {
  const play = submitting(async (fields) => {
    const strength = /** @type {Requests["host"]["strength"]} */ (fields.strength);
    settings.set("strength", strength);
    const list = listsOnOffer().find((each) => each.id.startsWith("sayings"))?.id ?? "sayings";
    const room = { list, rounds: 3, computers: 2, strength, turn_seconds: 0, names_language: pageLanguage };
    await request("host", { ...room, mode: "wheel", play: true, alone: true });
    await request("next");
  });
  const strengths = STRENGTHS.map((each) => [each, t(`strength.${each}`)]);
  return html`<form class="card stack setting" @submit=${play}>
    <div><h1 tabindex="-1">${t("page.wheel")}</h1><small>${t("wheel.invite")}</small></div>
    <div class="in-line">
      ${menu("strength", t("lobby.strength"), strengths, settings.get("strength", "medium"))}
      <button class="primary">${t("wheel.playComputers")}</button>
    </div>
    ${formError()}
  </form>`;
}
