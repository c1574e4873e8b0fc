/** Logging in with a card, by its QR code or by typing its key. */

import { html } from "../../vendor/lit-html.js";
import { switchPlayer } from "../screens/switching.js";
import { logIn, session } from "../session.js";
import { t } from "../text.js";
import { formError, submitting } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/shell.js";
import { redraw } from "../view.js";

/** The key of a link, which is taken out of the address so that the browser's history has no login. */
let scanned = "";

/** @param {string} linked */
export function card(linked) {
  if (linked) {
    scanned = linked;
    history.replaceState(null, "", "#/card");
  }
  const { player, pupil } = session;
  if (pupil && linked) queueMicrotask(switchPlayer);
  if (player) {
    const ways = html`<button class="primary" @click=${switchPlayer}>${t("account.switchPlayer")}</button>
      <a href="#/" @click=${() => (scanned = "")}>${t("common.stay")}</a>`;
    return notice(t("card.heading"), t("card.someoneIsIn", { name: player.name }), ways);
  }
  const enter = submitting(async ({ key }, form) => {
    await logIn({ card: key });
    form.reset();
    location.replace("#/");
  });
  if (scanned) redraw().then(sendScanned);
  return html`<form class="notice card stack card-login" data-scene="card" @submit=${enter}>
    <p class="large-badge">${icon("card")}</p>
    <h1 tabindex="-1">${t("card.heading")}</h1>
    <label class="field">${t("card.type")}
      <input name="key" class="code-input" required maxlength="40" placeholder="···· ···· ····" data-focus
        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
    </label>
    ${formError()}
    <button class="primary wide">${t("attempt.goOn")} ${icon("next")}</button>
    <a href="#/">${t("card.none")}</a>
  </form>`;
}

function sendScanned() {
  const box = document.querySelector(".card-login input");
  if (!scanned || !(box instanceof HTMLInputElement)) return;
  [box.value, scanned] = [scanned, ""];
  box.form?.querySelector("button")?.click();
}
