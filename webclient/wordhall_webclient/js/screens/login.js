/** The front door: a name is enough. */

import { html, nothing } from "../../vendor/lit-html.js";
import { guests } from "../guests.js";
import { eraseLogin, separate } from "../logins.js";
import { cancelLogIn, logIn, session } from "../session.js";
import { dateAndTime, rich, t } from "../text.js";
import { comfortButton, languageMenu } from "../ui/comfort-menu.js";
import { ask, showError, succeeds } from "../ui/dialog.js";
import { formError, keepToggle, nameField, passwordField, submitting, tell } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { lanterns } from "../ui/lanterns.js";
import { tiles } from "../ui/tiles.js";
import { redraw } from "../view.js";
import { opensOtherThanRoom } from "./codes.js";

/** @typedef {import("../outbox.js").Refusal} Refusal */

/** @typedef {import("../guests.js").Guest} Guest */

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
  /** @param {Partial<Requests["hello"]>} fields @param {boolean} [keep] */
  const enter = async (fields, keep) => {
    try {
      await logIn(fields, keep);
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
  const goOn = (/** @type {Guest} */ { token }) =>
    enter({ token }).catch((refusal) => {
      if (refusal.code === "bad_login") eraseLogin(token);
      tell(refusal);
    });
  const submit = submitting(async ({ name, password, keep }) => {
    if (!password && (await opensOtherThanRoom(name))) return;
    const namesake = password ? undefined : earlierGuests().find((each) => sameName(each.name, name));
    const returns = namesake ? await isTheSame(namesake) : false;
    if (namesake && returns) await goOn(namesake);
    else if (returns === false) await enter({ name, password, unless_account: !password }, Boolean(keep));
  });
  /** @param {{target: {form: HTMLFormElement}}} event */
  const otherWay = ({ target: { form } }) => {
    if (taken) return succeeds(({ name }) => enter({ name }), form);
    cancelLogIn();
    showError(form, "");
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
  return html`<section class="login" data-scene="login" data-step="${withPassword} ${earlierGuests().length}">
    ${lanterns(6, 6)}
    <h1><span class="visually-hidden" translate="no">Wordhall</span>
      <span aria-hidden="true">${tiles({ cells: [..."wordhall"], language: "en", keyboard: [] })}</span></h1>
    <p class="tagline">${invitation.tagline}</p>
    ${guestList(goOn)}
    <form class="card stack" @submit=${submit} @beforeinput=${correct}>
      ${session.status === "login" && session.reason ? html`<p class="note">${t(session.reason)}</p>` : nothing}
      ${nameField(t("login.yourName"), invitation.offersName && (taken || !withPassword) ? madeUpName() : "", true)}
      <p class="note" role="status">${taken ? t("login.taken") : ""}</p>
      ${withPassword ? [passwordField("password", t("login.password"), "current"), keepToggle()] : nothing}
      ${formError()}
      <button class="primary wide">${invitation.button}</button>
      <button type="button" class="link" @click=${otherWay}>${other}</button>
    </form>
    <a class="button" href="#/card">${icon("card")} ${t("login.haveCard")}</a>
    <div class="actions">${languageMenu()} ${comfortButton()}</div>
  </section>`;
}

function earlierGuests() {
  return separate ? [] : guests();
}

/** @param {string} one @param {string} other */
function sameName(one, other) {
  return one.trim().localeCompare(other.trim(), undefined, { sensitivity: "accent" }) === 0;
}

/** Whoever types their name again would start afresh, without their homework. @param {Guest} guest */
function isTheSame({ name, at }) {
  return ask({
    title: t("login.askSame", { name }),
    body: t("login.lastHere", { date: dateAndTime(at) }),
    yes: t("login.goOnAsName", { name }),
    no: t("login.anotherOne"),
  });
}

/** In the order of their names, so that each child finds theirs in the same place. @param {(guest: Guest) => void} goOn */
function guestList(goOn) {
  const all = earlierGuests().sort((one, other) => one.name.localeCompare(other.name));
  const forget = async (/** @type {Guest} */ { name, token }) => {
    const body = rich("login.forgetWhat", { name: html`<bdi>${name}</bdi>` });
    if (await ask({ title: t("login.askForget"), body, yes: t("login.forgetThem"), risky: true }))
      eraseLogin(token);
    redraw();
  };
  const row = (/** @type {Guest} */ guest) => {
    const { name, at } = guest;
    const twin = all.some((each) => each !== guest && sameName(each.name, name));
    return html`<li>
      <button aria-label=${t("login.goOnAsName", { name })} @click=${() => goOn(guest)}><bdi>${name}</bdi>${twin ? html`<small>${dateAndTime(at)}</small>` : nothing}</button>
      <button class="quiet round" aria-label=${t("login.forget", { name })} @click=${() => forget(guest)}>${icon("cross")}</button>
    </li>`;
  };
  if (!all.length) return nothing;
  return html`<div class="card stack"><h2>${t("login.goOnAs")}</h2><ul class="guests">${all.map(row)}</ul></div>`;
}
