/** The controls for the page's language and the player's comfort. */

import { html, live } from "../../vendor/lit-html.js";
import { changeComfort, comfort } from "../comfort.js";
import { request, session } from "../session.js";
import { languageName, pageLanguage, pageLanguages, t } from "../text.js";
import { changeLanguage, redraw } from "../view.js";
import { ask, showError } from "./dialog.js";
import { menu, toggle } from "./forms.js";
import { icon } from "./icons.js";
import { LAYOUTS } from "./keyboard.js";
import { notify } from "./messages.js";

/** A pupil's settings follow them to other devices. @type {Promise<unknown>} */
let saving = Promise.resolve();

export function comfortButton() {
  return html`<button class="quiet round" aria-label=${t("comfort.title")} @click=${openMenu}>${icon("comfort")}</button>`;
}

/** @param {() => void} [afterwards] */
export function languageMenu(afterwards) {
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    changeLanguage(target.value).then(afterwards, () => {
      target.value = pageLanguage;
      const inDialog = target.closest("dialog");
      if (inDialog) showError(inDialog, t("comfort.notLoaded"));
      else notify(t("comfort.notLoaded"));
    });
  const option = (/** @type {string} */ tag) =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === pageLanguage)}>${languageName(tag)}</option>`;
  return html`<select class="language" aria-label=${t("comfort.language")} translate="no" ?autofocus=${Boolean(afterwards)}
    @change=${choose}>${pageLanguages.map(option)}</select>`;
}

function openMenu() {
  const change = (/** @type {{target: HTMLInputElement}} */ { target: { name, type, value, checked } }) => {
    changeComfort({ [name]: type === "checkbox" ? checked : value });
    if (session.pupil) saving = saving.then(() => request("set_comfort", { comfort })).catch(() => {});
    redraw();
  };
  /** @param {"keyboard" | "picture" | "colors"} name @param {string} label @param {Record<string, string>} choices */
  const choice = (name, label, choices) => menu(name, label, Object.entries(choices), comfort[name]);
  const layouts = Object.fromEntries(Object.keys(LAYOUTS).map((name) => [name, name]));
  const body = html`${languageMenu(openMenu)}
    <div class="comfort" @change=${change}>
      ${toggle("lowerCase", t("comfort.lowerCase"), "", comfort.lowerCase)}
      ${toggle("plainType", t("comfort.plainType"), "", comfort.plainType)}
      ${toggle("sound", t("comfort.sound"), "", comfort.sound)}
      ${choice("keyboard", t("comfort.keyboard"), { "": t("comfort.listsKeyboard"), ...layouts, alphabetical: t("comfort.alphabetical") })}
      ${choice("picture", t("comfort.picture"), { "": t("comfort.usualPicture"), lanterns: t("comfort.lanterns"), gallows: t("comfort.gallows") })}
      ${choice("colors", t("comfort.colors"), { "": t("comfort.devicesColors"), light: t("comfort.light"), dark: t("comfort.dark"), contrast: t("comfort.contrast") })}
    </div>`;
  ask({ title: t("comfort.title"), body, yes: t("common.done"), no: "" });
}
