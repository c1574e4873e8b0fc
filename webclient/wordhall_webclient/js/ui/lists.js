/** Choosing among word lists, by language. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { session } from "../session.js";
import { settings } from "../storage.js";
import { languageName, number, pageLanguage, said, t } from "../text.js";
import { redraw } from "../view.js";

const MOST_PRACTICE_LISTS = 20;
const LANGUAGES =
  "en ar ca cs cy da de el es fa fi fr ga he hi hu it ja ko la nl no pl pt ro ru sv th tr uk".split(" ");

function languagesOnOffer() {
  return [...new Set(session.lists.filter((list) => list.title_key).map((list) => list.language))];
}

/** A new language for the page brings its own lists, whatever was chosen under the last. */
function choiceKey() {
  return `words.${pageLanguage}`;
}

/** A built-in list's title is in the page's language. @param {string} id @param {string} title */
export function listTitle(id, title) {
  const key = session.lists.find((list) => list.id === id && list.title === title)?.title_key;
  return said({ key, message: title });
}

/** A language's own name for itself, marked so that a screen reader says it right. @param {string} tag */
export function languageLabel(tag) {
  return html`<bdi lang=${tag} translate="no">${languageName(tag)}</bdi>`;
}

/** Of all the languages that have a keyboard. @param {string} name @param {string} label @param {string} chosen @param {(tag: string) => void} choose */
export function languageMenu(name, label, chosen, choose) {
  const option = (/** @type {string} */ tag) =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === chosen)}>${languageName(tag)}</option>`;
  const change = (/** @type {{target: HTMLSelectElement}} */ { target }) => choose(target.value);
  return html`<label class="field narrow language-menu">${label}
    <select name=${name} translate="no" @input=${change}>${[...new Set([...LANGUAGES, chosen])].map(option)}</select></label>`;
}

export function chosenLanguage() {
  const offered = languagesOnOffer();
  const wanted = [settings.get(choiceKey(), ""), pageLanguage.split("-")[0]];
  return wanted.find((tag) => offered.includes(tag)) ?? offered[0];
}

/** The player's own lists, the admin's, and the built-in ones in the chosen language. */
export function listsOnOffer() {
  const language = chosenLanguage();
  return [
    ...ownLists(),
    ...session.lists.filter((list) => !list.share && (!list.title_key || list.language === language)),
  ];
}

export function ownLists() {
  return session.lists.filter((list) => list.share);
}

/** It acts on `input`, as a form around it may be redrawn before `change`, which would put the choice back. */
export function languageChoice() {
  const offered = languagesOnOffer();
  if (offered.length < 2) return nothing;
  /** @param {Event} event */
  const choose = (event) => {
    settings.set(choiceKey(), /** @type {HTMLSelectElement} */ (event.target).value);
    redraw();
  };
  const option = (/** @type {string} */ tag) =>
    html`<option value=${tag} lang=${tag} .selected=${live(tag === chosenLanguage())}>${languageName(tag)}</option>`;
  return html`<label class="word-language"><small>${t("lobby.wordLanguage")}</small>
    <select class="language" translate="no" @input=${choose}>${offered.map(option)}</select>
  </label>`;
}

/** The lists that the player has reached by a practice link, the last first. */
export function practiceLists() {
  return settings.get("practice", /** @type {ListView[]} */ ([]));
}

/** @param {string} share @param {ListView} [list]  Without one, the link is forgotten. */
export function notePractice(share, list) {
  const others = practiceLists().filter((each) => each.id !== share);
  const wanted = list && !ownLists().some((own) => [own.share, own.id].includes(share));
  settings.set("practice", wanted ? [list, ...others].slice(0, MOST_PRACTICE_LISTS) : others);
}

/** A menu of the lists in the chosen language. @param {string} preferred @param {Pick<ListView, "id" | "title" | "size">[]} besides */
export function listField(preferred, besides = []) {
  const option = (/** @type {(typeof besides)[number]} */ list) =>
    html`<option value=${list.id} ?selected=${list.id === preferred}>${listTitle(list.id, list.title)}${list.size ? ` (${number(list.size)})` : ""}</option>`;
  return html`<label class="field">${t("lobby.wordList")}<select name="list">${[...besides, ...listsOnOffer()].map(option)}</select></label>`;
}
