/** Adding or changing a password, switching player and deleting one's data. */

import { html, nothing } from "../../vendor/lit-html.js";
import { logOut, request, session, unanswered } from "../session.js";
import { t } from "../text.js";
import { ask, dismiss } from "../ui/dialog.js";
import { formError, nameField, passwordField, submitting } from "../ui/forms.js";
import { notify } from "../ui/messages.js";

export function account() {
  const registered = session.player?.account;
  return html`<div class="stack">
    ${registered ? changePassword() : addPassword(t("account.addHeading"), t("account.addWhy"))}
    <form class="card stack" @submit=${submitting(deleteMe)}>
      <h2>${t("account.deleteHeading")}</h2>
      <p class="muted">${t("account.deleteWhat")}</p>
      ${registered ? passwordField("password", t("account.yourPassword"), "current") : nothing}
      ${formError()}
      <button class="danger">${t("account.deleteAll")}</button>
    </form>
  </div>`;
}

/** @param {string} heading @param {string} why */
export function addPassword(heading, why) {
  const register = submitting(async ({ name, password }) => {
    await request("register", { name, password });
    notify(t("account.added"));
  });
  return html`<form class="card stack" @submit=${register}>
    <h2>${heading}</h2>
    <p class="muted">${why}</p>
    ${nameField(t("common.name"), session.player?.name)}
    ${passwordField("password", t("account.firstPassword"), "new")}
    ${formError()}
    <button class="primary">${t("account.add")}</button>
  </form>`;
}

function changePassword() {
  const change = submitting(async ({ old_password, password }, form) => {
    await request("change_password", { old_password, password });
    form.reset();
    notify(t("account.changed"));
  });
  return html`<form class="card stack" @submit=${change}>
    <div class="heading"><h2>${t("account.heading")}</h2><button type="button" @click=${switchPlayer}>${t("account.logOut")}</button></div>
    ${passwordField("old_password", t("account.oldPassword"), "current")}
    ${passwordField("password", t("account.newPassword"), "new")}
    ${formError()}
    <button>${t("account.change")}</button>
  </form>`;
}

/** @param {Record<string, string>} fields */
async function deleteMe(fields) {
  const question = {
    title: t("account.askDelete"),
    body: t("account.final"),
    yes: t("common.delete"),
    risky: true,
  };
  if (await ask(question)) await request("delete_me", fields);
}

export async function switchPlayer() {
  const { player, changes } = session;
  const body = player
    ? html`<p>${t("account.guestLoses")}</p>
      <a href="#/password" @click=${dismiss}>${t("account.addToKeep")}</a>`
    : t("account.anyGuestLoses");
  const losesSomething = !player || (!player.account && changes > 0);
  const unsent = unanswered().length > 0;
  const warnings = [unsent ? html`<p>${t("account.unsent")}</p>` : nothing, losesSomething ? body : nothing];
  if (
    (unsent || losesSomething) &&
    !(await ask({ title: t("account.askSwitch"), body: warnings, yes: t("account.switch"), risky: true }))
  )
    return;
  logOut();
}

/** Reachable in mid-game, unlike the Record page. */
export function passwordPage() {
  if (session.player?.account) location.replace("#/");
  return html`<div class="notice stack" data-scene="password">
    <h1 tabindex="-1">${t("account.keepGames")}</h1>
    ${addPassword(t("account.addHeading"), t("account.addWhy"))}
    <a href="#/">${t("common.back")}</a>
  </div>`;
}
