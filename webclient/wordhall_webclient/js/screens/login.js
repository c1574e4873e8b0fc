/** The front door: a name is enough. */

import { html, nothing } from "../../vendor/lit-html.js";
import { cancelLogIn, logIn, session } from "../session.js";
import { t } from "../text.js";
import { comfortButton, languageMenu } from "../ui/comfort-menu.js";
import { succeeds } from "../ui/dialog.js";
import { formError, nameField, passwordField, submitting } from "../ui/forms.js";
import { lanterns } from "../ui/lanterns.js";
import { tiles } from "../ui/tiles.js";
import { redraw } from "../view.js";

/** @typedef {import("../outbox.js").Refusal} Refusal */

let withPassword = false;
/** Whether the name that was typed turned out to be an account's. */
let taken = false;

/** Which of the made-up names a newcomer is offered, in whatever language. */
let chances = [Math.random(), Math.random()];

function madeUpName() {
  const [adjective, animal] = [t("madeUp.adjectives"), t("madeUp.animals")].map((text, part) => {
    const words = text.split(" ");
    return words[Math.floor(chances[part] * words.length)];
  });
  return t("madeUp.name", { adjective, animal });
}

/** @param {{tagline: string, button: string, offersName?: boolean, afterwards?: () => void}} [invitation] */
export function login(
  invitation = { tagline: t("login.tagline"), button: t("login.enter"), offersName: true },
) {
  /** @param {Partial<Requests["hello"]>} fields */
  const enter = async (fields) => {
    try {
      await logIn(fields);
    } catch (refusal) {
      if (/** @type {Refusal} */ (refusal).code !== "name_taken") throw refusal;
      withPassword = taken = true;
      await redraw();
      /** @type {HTMLElement | null} */ (document.querySelector("[type=password]"))?.focus();
      return;
    }
    withPassword = taken = false;
    chances = chances.map(Math.random);
    invitation.afterwards?.();
  };
  const submit = submitting(({ name, password }) => enter({ name, password, unless_account: !password }));
  /** @param {{target: {form: HTMLFormElement}}} event */
  const otherWay = ({ target: { form } }) => {
    if (taken) return succeeds(({ name }) => enter({ name }), form);
    cancelLogIn();
    form.querySelector(".form-error")?.replaceChildren();
    withPassword = !withPassword;
    return redraw();
  };
  /** A login that still waits for the link would go in under the old name. @param {InputEvent} event */
  const correct = (event) => {
    event.stopPropagation();
    cancelLogIn();
    if (taken && /** @type {HTMLInputElement} */ (event.target).name === "name") withPassword = taken = false;
    redraw();
  };
  const other = taken ? t("login.notMe") : withPassword ? t("login.asGuest") : t("login.hasPassword");
  return html`<section class="login" data-scene="login" data-step=${withPassword}>
    ${lanterns(6, 6)}
    <h1><span class="visually-hidden" translate="no">Wordhall</span>
      <span aria-hidden="true">${tiles({ cells: [..."wordhall"], language: "en", keyboard: [] })}</span></h1>
    <p class="tagline">${invitation.tagline}</p>
    <form class="card stack" @submit=${submit} @beforeinput=${correct}>
      ${session.status === "login" && session.reason ? html`<p class="note">${t(session.reason)}</p>` : nothing}
      ${nameField(t("login.yourName"), invitation.offersName && (taken || !withPassword) ? madeUpName() : "", true)}
      <p class="note" role="status">${taken ? t("login.taken") : ""}</p>
      ${withPassword ? passwordField("password", t("login.password"), "current") : nothing}
      ${formError()}
      <button class="primary wide">${invitation.button}</button>
      <button type="button" class="link" @click=${otherWay}>${other}</button>
    </form>
    <div class="actions">${languageMenu()} ${comfortButton()}</div>
  </section>`;
}
