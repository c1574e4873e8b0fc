/** Adding or changing a password, switching player and deleting one's data. */

import { html, nothing } from "../../vendor/lit-html.js";
import { logOut, request, session } from "../session.js";
import { ask, dismiss } from "../ui/dialog.js";
import { formError, nameField, passwordField, submitting } from "../ui/forms.js";
import { notify } from "../ui/messages.js";

export function account() {
  const registered = session.player?.account;
  return html`<div class="stack">
    ${registered ? changePassword() : addPassword("Add a password", "It makes your name yours, and brings your games to any device.")}
    <form class="card stack" @submit=${submitting(deleteMe)}>
      <h2>Delete my data</h2>
      <p class="muted">Removes your name, games, record, word lists and rooms from this server.</p>
      ${registered ? passwordField("password", "Your password", "current") : nothing}
      ${formError()}
      <button class="danger">Delete everything</button>
    </form>
  </div>`;
}

/** @param {string} heading @param {string} why */
export function addPassword(heading, why) {
  const register = submitting(async ({ name, password }) => {
    await request("register", { name, password });
    notify("Password added. You can now log in from any device.");
  });
  return html`<form class="card stack" @submit=${register}>
    <h2>${heading}</h2>
    <p class="muted">${why}</p>
    ${nameField("Name", session.player?.name)}
    ${passwordField("password", "Password (8 characters or more)", "new")}
    ${formError()}
    <button class="primary">Add password</button>
  </form>`;
}

function changePassword() {
  const change = submitting(async ({ old_password, password }, form) => {
    await request("change_password", { old_password, password });
    form.reset();
    notify("Password changed. Your other devices are logged out.");
  });
  return html`<form class="card stack" @submit=${change}>
    <div class="heading"><h2>Your account</h2><button type="button" @click=${switchPlayer}>Log out</button></div>
    ${passwordField("old_password", "Present password", "current")}
    ${passwordField("password", "New password (8 characters or more)", "new")}
    ${formError()}
    <button>Change password</button>
  </form>`;
}

/** @param {Record<string, string>} fields */
async function deleteMe(fields) {
  const question = {
    title: "Delete all your data?",
    body: "This can't be undone.",
    yes: "Delete",
    risky: true,
  };
  if (await ask(question)) await request("delete_me", fields);
}

export async function switchPlayer() {
  const { player, changes } = session;
  const body = player
    ? html`<p>You are a guest, so you can't come back to your games and lists.</p>
      <a href="#/password" @click=${dismiss}>Add a password to keep them</a>`
    : "A player who has no password can't come back to their games and lists.";
  const losesSomething = !player || (!player.account && changes > 0);
  if (losesSomething && !(await ask({ title: "Switch player?", body, yes: "Switch", risky: true }))) return;
  logOut();
}

/** Reachable in mid-game, unlike the Record page. */
export function passwordPage() {
  if (session.player?.account) location.replace("#/");
  return html`<div class="notice stack" data-scene="password">
    <h1 tabindex="-1">Keep your games</h1>
    ${addPassword("Add a password", "It makes your name yours, and brings your games to any device.")}
    <a href="#/">Back</a>
  </div>`;
}
