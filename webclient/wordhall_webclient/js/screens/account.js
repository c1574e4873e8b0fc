/** Adding or changing a password, and deleting one's data. */

import { html, nothing } from "../../vendor/lit-html.js";
import { register, request, session } from "../session.js";
import { dotted, t } from "../text.js";
import { ask } from "../ui/dialog.js";
import { accountFields, formError, keepToggle, passwordField, submitting } from "../ui/forms.js";
import { notify } from "../ui/messages.js";
import { taughtClasses } from "./lobby.js";
import { switchPlayer } from "./switching.js";

export function account() {
  if (session.pupil) return html`<p class="card">${t("classError.askTeacher")}</p>`;
  const registered = session.player?.account;
  const alone = (taughtClasses() ?? []).filter(({ teachers }) => teachers.length === 1);
  const link = (/** @type {ClassSummary} */ { id, name }) =>
    html`<a href="#/classes/${id}/pupils" dir="auto">${name}</a>`;
  return html`<div class="stack">
    ${registered ? changePassword() : addPassword(t("account.addHeading"), t("account.addWhy"))}
    <form class="card stack" @submit=${submitting(deleteMe)}>
      <h2>${t("account.deleteHeading")}</h2>
      <p class="muted">${t("account.deleteWhat")}</p>
      ${registered ? passwordField("password", t("account.yourPassword"), "current") : nothing}
      ${alone.length ? html`<p class="note">${t("class.firstDelete")} ${dotted(alone.map(link))}</p>` : nothing}
      ${formError()}
      <button class="danger" ?disabled=${alone.length > 0 || !taughtClasses()}>${t("account.deleteAll")}</button>
    </form>
  </div>`;
}

/** @param {string} heading @param {string} why */
export function addPassword(heading, why) {
  const add = submitting(async (fields) => {
    await register(fields);
    notify(t("account.added"));
  });
  return html`<form class="card stack" @submit=${add}>
    <h2>${heading}</h2>
    <p class="muted">${why}</p>
    ${accountFields()} ${keepToggle()} ${formError()}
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
