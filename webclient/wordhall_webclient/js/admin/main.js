/** The admin's page. */

import { html, nothing } from "../../vendor/lit-html.js";
import { figures } from "../ui/figures.js";
import { shell, waiting } from "../ui/shell.js";
import { redraw, start } from "../view.js";
import { charts } from "./charts.js";
import { admin, command, signIn, signOut } from "./link.js";
import { liveLog } from "./log.js";
import { bannedList, classList, count, playerList, roomList } from "./tables.js";

function tokenForm() {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    signIn(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("token")).trim());
    redraw();
  };
  const edit = () => {
    admin.refusal = "";
    redraw();
  };
  return html`<form class="notice card stack" data-scene="token" @submit=${submit} @input=${edit}>
    <h1>Admin</h1>
    <label class="field">Admin token<input type="password" name="token" required maxlength="1000" data-focus></label>
    <p class="muted">It is in the file <code>admin-token</code> in the server's data folder, unless you gave your own.</p>
    <p class="error" role="alert">${admin.refusal || nothing}</p>
    <button class="primary">Sign in</button>
  </form>`;
}

/** @param {Frame} overview */
function dashboard({
  nodes,
  players,
  rooms,
  rooms_in_play,
  log,
  banned = [],
  silent_nodes = [],
  classes = [],
}) {
  const total = (/** @type {string} */ name) =>
    nodes.reduce((/** @type {number} */ sum, /** @type {Frame} */ node) => sum + node[name], 0);
  const dropped = total("dropped_lines");
  return html`<div class="lobby admin" data-scene="dashboard" data-step=${banned.length}>
    <section class="card stack">
      <div class="heading">
        <h1 tabindex="-1">Admin</h1>
        <button class="small" @click=${() => command("admin_reload_lists")}>Reload word lists</button>
      </div>
      ${figures({
        "Players online": total("online").toLocaleString("en"),
        "Games in play": total("games").toLocaleString("en"),
        "Rooms in play": rooms_in_play,
        Port: nodes[0].port,
        Uptime: duration(nodes[0].uptime),
      })}
      ${total("ready") < nodes.length ? html`<p class="note danger">Moves can't be stored just now. The log says why.</p>` : nothing}
      ${silent_nodes.map((/** @type {string} */ id) => html`<p class="note danger">Node ${id} has stopped reporting. It may be frozen or cut off.</p>`)}
      ${nodes[0].backup_trouble ? html`<p class="note danger">Today has no backup. ${nodes[0].backup_trouble}</p>` : nothing}
      ${dropped ? html`<p class="note danger">${count(dropped, "log line")} could not be written to standard output.</p>` : nothing}
      ${nodes.length > 1 ? html`<ul class="rows" aria-label="Nodes">${nodes.map(nodeRow)}</ul>` : nothing}
    </section>
    ${charts(nodes)}
    <div class="halves">${playerList(players)} ${roomList(rooms)}</div>
    ${classList(classes)} ${bannedList(banned)} ${liveLog(log)}
  </div>`;
}

/** @param {Frame} node */
function nodeRow({ id, port, uptime, online, lists }) {
  return html`<li><b>Node ${id}</b><small>port ${port} · up ${duration(uptime)} · ${online} online · ${count(lists, "list")}</small></li>`;
}

/** @param {number} seconds */
function duration(seconds) {
  const [days, hours, minutes] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  if (days) return `${days} d ${hours} h`;
  return hours ? `${hours} h ${minutes} min` : minutes ? `${minutes} min` : `${Math.floor(seconds)} s`;
}

start(
  () =>
    shell({
      content: admin.overview ? dashboard(admin.overview) : admin.token ? waiting() : tokenForm(),
      corner: admin.overview && html`<button class="link" @click=${() => signOut()}>Sign out</button>`,
      trouble: admin.trouble,
    }),
  () => admin.token && signIn(admin.token),
);
