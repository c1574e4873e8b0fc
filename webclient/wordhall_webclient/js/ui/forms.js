/** Sending what a person asked for, and showing a refusal where they will see it. */

import { html } from "../../vendor/lit-html.js";
import { pressed } from "../guard.js";
import { request, session, unanswered } from "../session.js";
import { t } from "../text.js";
import { redraw } from "../view.js";
import { succeeds } from "./dialog.js";
import { notify } from "./messages.js";

/**
 * Send a request; its button shows that it waits, and a refusal becomes a toast.
 * @template {keyof Requests} T
 * @param {T} type @param {Requests[T]} [fields] @returns {Promise<Frame | undefined>}
 */
export function act(type, fields) {
  const button = pressed;
  button?.toggleAttribute("data-waits", true);
  return request(type, fields)
    .catch((refusal) => void tell(refusal))
    .finally(() => unanswered(type).length || button?.removeAttribute("data-waits"));
}

/** @param {Error} refusal */
export function tell({ message }) {
  if (message) notify(message);
}

/**
 * A submit handler. It runs once at a time, and a refusal goes into the form's `formError()`.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} action
 */
export function submitting(action) {
  return async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    await succeeds(action, /** @type {HTMLFormElement} */ (event.target));
    redraw();
  };
}

export function formError() {
  return html`<p class="form-error" role="alert"></p>`;
}

/** @param {string} name @param {string} label @param {string} hint @param {boolean} on */
export function toggle(name, label, hint, on) {
  return html`<label class="toggle">
    <input type="checkbox" role="switch" name=${name} .checked=${on}>
    <span>${label} <small>${hint}</small></span>
  </label>`;
}

/** @param {string} name @param {string} label @param {unknown[][]} choices  each a value and its text @param {unknown} chosen */
export function menu(name, label, choices, chosen) {
  const option = (/** @type {unknown[]} */ [value, text]) =>
    html`<option value=${value} ?selected=${String(value) === String(chosen)}>${text}</option>`;
  return html`<label class="field">${label}<select name=${name}>${choices.map(option)}</select></label>`;
}

/** @param {string} name @param {string} label @param {"current" | "new"} which */
export function passwordField(name, label, which) {
  return html`<label class="field">${label}
    <input type="password" name=${name} required maxlength="256" minlength=${which === "new" ? 8 : 1}
      autocomplete="${which}-password">
  </label>`;
}

/** For a guest who adds a password. */
export function accountFields() {
  return [
    nameField(t("common.name"), session.player?.name),
    passwordField("password", t("account.firstPassword"), "new"),
  ];
}

export function keepToggle() {
  return toggle("keep", t("login.keep"), t("login.keepHint"), false);
}

/** @param {string} label */
export function nameField(label, value = "", takesFocus = false) {
  // Typing replaces a name that was only offered.
  const select = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.value === value && target.select();
  return html`<label class="field">${label}
    <input name="name" required maxlength="300" autocomplete="username" spellcheck="false" dir="auto"
      value=${value} ?data-focus=${takesFocus} @focus=${select}>
  </label>`;
}

/** @param {unknown} chosen */
export function styleMenu(chosen) {
  return menu(
    "style",
    t("spell.style"),
    [
      ["letters", t("spell.letters")],
      ["spell", t("spell.spell")],
    ],
    chosen,
  );
}

/** @param {unknown} chosen */
export function promptMenu(chosen) {
  return menu(
    "prompt",
    t("spell.prompt"),
    [
      ["show", t("spell.show")],
      ["speak", t("spell.speak")],
    ],
    chosen,
  );
}

/** @param {unknown} misses */
export function missesField(misses, label = t("board.misses")) {
  return html`<label class="field narrow">${label}<input type="number" name="misses" min="1" max="12" required value=${misses}></label>`;
}

export function codeField(code = "", label = t("lobby.code")) {
  return html`<label class="field">${label}
    <input name="code" class="code-input" required maxlength="200" value=${code} autocomplete="off"
      autocapitalize="characters" autocorrect="off" spellcheck="false">
  </label>`;
}
