/** Players, rooms and classes, and what the admin can do to each. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { ask } from "../ui/dialog.js";
import { toggle } from "../ui/forms.js";
import { toCopy } from "../ui/sharing.js";
import { admin, command } from "./link.js";
import { filterBy, filterField } from "./log.js";

/** @param {Frame[]} players */
export function playerList(players) {
  const empty = admin.filter.search ? "No player matches." : "Nobody is online.";
  return html`<section class="card stack">
    <div class="heading"><h2>Players <small>${admin.filter.search ? `${players.length} found` : `latest ${players.length}`}</small></h2><div class="filters">${filterField("search", "Find by name or id")}</div></div>
    ${list("Players", players, playerRow, empty)}
  </section>`;
}

/** @param {Frame[]} players */
export function bannedList(players) {
  if (!players.length) return nothing;
  return html`<section class="card stack"><h2>Banned</h2>${list("Banned", players, playerRow, "")}</section>`;
}

/** @param {Frame[]} rooms */
export function roomList(rooms) {
  return html`<section class="card stack"><h2>Latest rooms</h2>${list("Rooms", rooms, roomRow, "There are no rooms.")}</section>`;
}

/** @param {Frame[]} classes */
export function classList(classes) {
  if (!classes.length) return nothing;
  return html`<section class="card stack"><h2>Classes <small>${admin.filter.search ? "found by their name or a teacher's" : "the latest"}</small></h2>
    ${list("Classes", classes, classRow, "")}</section>`;
}

/** @param {Frame} group */
function classRow({ id, name, pupils, teachers }) {
  const give = async () => {
    let given = { account: "", alone: false };
    const body = html`<label class="field">The account's name<input name="account" required autofocus maxlength="100" autocomplete="off" dir="auto"></label>
      ${toggle("alone", "Take it from its present teachers", "", true)}`;
    const action = (/** @type {Record<string, string>} */ { account, alone }) => {
      given = { account, alone: Boolean(alone) };
    };
    if (await ask({ title: "Give this class to another account", body, yes: "Give", action }))
      command("admin_give_class", { class: id, ...given });
  };
  return html`<li>
    <span><b><bdi>${name}</bdi></b><br>
      <small>#${id} · ${count(pupils, "pupil")}${teachers.map((/** @type {Teacher} */ each) => html` · <bdi>${each.name}</bdi>`)}</small></span>
    <button class="small" @click=${give}>Give to…</button>
  </li>`;
}

/** @param {string} label @param {Frame[]} items @param {(item: Frame) => Content} row @param {string} empty */
function list(label, items, row, empty) {
  if (!items.length) return html`<p class="muted">${empty}</p>`;
  return html`<ul class="rows scroller" aria-label=${label}>${repeat(items, (item) => item.id, row)}</ul>`;
}

/** @param {Frame} player */
function playerRow({ id, name, account, banned, doing, address }) {
  const act = (/** @type {string} */ action) => command("admin_player", { player: id, action });
  const confirmed = (/** @type {string} */ yes, /** @type {string} */ effect) =>
    ask({ title: `${yes}?`, body: html`<bdi>${name}</bdi> ${effect}`, yes, risky: true });
  const ban = async () =>
    (await confirmed("Ban", "can't log in again until you lift the ban.")) && act("ban");
  const reset = async () => {
    if (!(await confirmed("Reset password", "will be logged out everywhere."))) return;
    const password = (await act("reset_password"))?.password;
    const body = html`<p>Pass it on; it is shown only now.</p>${toCopy("New password", password)}`;
    if (password) ask({ title: "The new password", body, yes: "Done", no: "" });
  };
  const showLog = () => {
    filterBy({ player: id });
    document.querySelector(".log")?.scrollIntoView({ block: "nearest" });
  };
  const facts = [`#${id}`, account ? "account" : "guest", banned ? "banned" : (doing ?? "offline"), address];
  return html`<li>
    <span><b><bdi>${name}</bdi></b><br><small>${facts.filter(Boolean).join(" · ")}</small></span>
    <span class="actions">
      <button class="small" @click=${showLog}>Log</button>
      ${banned || !doing ? nothing : html`<button class="small" @click=${() => act("disconnect")}>Disconnect</button>`}
      ${account ? html`<button class="small" @click=${reset}>Reset password</button>` : nothing}
      <button class="small danger" @click=${banned ? () => act("unban") : ban}>${banned ? "Lift ban" : "Ban"}</button>
    </span>
  </li>`;
}

/** @param {Frame} room */
function roomRow({ id, code, title, host, phase, players, mode }) {
  const close = async () => {
    const body = `Room ${code} and its reports will be gone.`;
    if (await ask({ title: "Close this room?", body, yes: "Close room", risky: true }))
      command("admin_close_room", { code });
  };
  return html`<li>
    <span><b>${code}</b> · <bdi>${title}</bdi><br>
      <small>#${id} · host <bdi>${host}</bdi> · ${mode} · ${phase} · ${count(players, "player")}</small></span>
    <button class="small danger" @click=${close}>Close</button>
  </li>`;
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
