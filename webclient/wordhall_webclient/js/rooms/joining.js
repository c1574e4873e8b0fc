/** Joining a room, by its link or by typing its code. */

import { html, nothing } from "../../vendor/lit-html.js";
import { codeIn, opensOtherThanRoom } from "../screens/codes.js";
import { login } from "../screens/login.js";
import { request, session } from "../session.js";
import { t } from "../text.js";
import { act, codeField, formError, nameField, submitting } from "../ui/forms.js";
import { notice, waiting } from "../ui/shell.js";
import { redraw } from "../view.js";

const NAME_REFUSALS = ["name_taken", "bad_name"];

/** Someone who has just typed their name for this room isn't asked for it again. */
let justArrived = false;
/** The name field shows only when it is needed: many rooms make names up, and most players keep theirs. */
let naming = false;

/** Where a join link leads. @param {string} linked */
export function joining(linked) {
  const code = linked.replace(/\W/g, "").toUpperCase().slice(0, 12);
  const { player, room } = session;
  const afterwards = () => {
    justArrived = true;
    redraw();
  };
  if (!player) return login({ tagline: t("join.invited", { code }), button: t("join.joinRoom"), afterwards });
  if (room?.code === code) {
    location.replace(room.friends ? "#/" : "#/rooms");
    return waiting();
  }
  if (room) {
    return notice(
      t("join.otherRoom"),
      t("join.leaveToJoin", { here: room.code, code }),
      html`<button class="primary" @click=${() => act("leave")}>${t("join.leaveIt")}</button><a class="button" href="#/rooms">${t("common.stay")}</a>`,
    );
  }
  if (justArrived) {
    justArrived = false;
    queueMicrotask(() =>
      /** @type {HTMLElement | null} */ (document.querySelector(".join .primary"))?.click(),
    );
  }
  return html`<section class="notice card stack" data-scene="join">
    <h1 tabindex="-1">${t("join.heading")}</h1>
    ${joinForm(code)}
    <a href="#/">${t("join.hallInstead")}</a>
  </section>`;
}

export function joinForm(code = "") {
  const join = submitting(async ({ code, name }, form) => {
    if (await opensOtherThanRoom(code)) return;
    try {
      await request("join", { code: codeIn(code), name });
      naming = false;
    } catch (error) {
      const refusal = /** @type {import("../outbox.js").Refusal} */ (error);
      if (NAME_REFUSALS.includes(refusal.code)) await askForName(form, refusal.suggestion);
      throw refusal;
    }
  });
  const rename = (/** @type {{target: HTMLButtonElement}} */ { target }) =>
    target.form && askForName(target.form);
  const busy = session.game?.status === "playing" && !session.game.entry;
  return html`<form class="stack join" @submit=${join}>
    <div class="fields">
      ${codeField(code)}
      ${naming ? nameField(t("join.roomName"), session.player?.name) : nothing}
    </div>
    ${busy ? html`<p class="note">${t("common.replacesGame")}</p>` : nothing}
    ${formError()}
    <button class="primary wide">${t("lobby.join")}</button>
    ${naming || session.pupil ? nothing : html`<button type="button" class="link" @click=${rename}>${t("join.otherName")}</button>`}
  </form>`;
}

/** @param {HTMLFormElement} form @param {string} [offered] */
async function askForName(form, offered) {
  naming = true;
  await redraw();
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
  if (offered) field.value = offered;
  field.focus();
}
