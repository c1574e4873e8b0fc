/** The player's own word lists. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { query, request, session } from "../session.js";
import { count, languageName } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { act, tell } from "../ui/forms.js";
import { ownLists } from "../ui/lists.js";
import { linkToCopy, loopbackNote, saveFile } from "../ui/sharing.js";
import { addPassword } from "./account.js";
import { editor } from "./list-editor.js";

/** @param {string[]} route */
export function lists([which]) {
  const own = ownLists();
  const edited = own.find((list) => list.id === which);
  if (edited || which === "new" || !own.length) return editor(edited);
  const why =
    "As a guest, you reach your lists only through this browser. Safari, and any browser on an iPad or iPhone, " +
    "forgets you after a week without a visit, and your lists are then lost. With a password they follow you to any device.";
  return html`<div class="columns">
    <div class="card stack">
      <div class="heading"><h1 tabindex="-1">Your word lists</h1><a class="button primary" href="#/lists/new">New list</a></div>
      <p class="muted">They are also on offer as quest categories and in rooms.</p>
      <ul class="rows">${repeat(own, (list) => list.id, row)}</ul>
    </div>
    ${session.player?.account ? nothing : addPassword("Keep your lists", why)}
  </div>`;
}

/** @param {ListView} list */
function row(list) {
  return html`<li class="own-list" aria-label=${list.title}>
    <div><h2 dir="auto">${list.title}</h2><small>${count(list.size, "word")} · ${languageName(list.language)}</small></div>
    <div class="actions">
      <button class="small primary" @click=${() => act("start", { mode: "hangman", list: list.id })}>Play</button>
      <a class="button small" href="#/rooms/${list.id}">Race</a>
      <button class="small" @click=${() => share(list)}>Share</button>
      <a class="button small" href="#/lists/${list.id}">Edit</a>
      <button class="small" @click=${() => rename(list)}>Rename</button>
      <button class="small" @click=${() => download(list)}>Download</button>
      <button class="small danger" @click=${() => remove(list)}>Delete</button>
    </div>
  </li>`;
}

/** @param {ListView} list */
async function share(list) {
  const origin = new URL(".", location.href).href;
  const url = (await query("invitation", { origin }).catch(() => undefined))?.url;
  const body = html`<p>Anyone with this link can play the list as hangman, without being sent its words.</p>
    ${url ? nothing : loopbackNote()} ${linkToCopy("Practice link", `${url ?? origin}#/practice/${list.share}`)}`;
  await ask({ title: "Practice link", body, yes: "Done", no: "" });
}

/** @param {ListView} list */
function rename(list) {
  askText("Rename this list", "Title", list.title, (title) =>
    request("rename_list", { list: list.id, title }),
  );
}

/** @param {ListView} list */
function download(list) {
  const name = list.language === "en" ? list.title : `${list.title}.${list.language}`;
  query("export_list", { list: list.id }).then((file) => saveFile(name, "csv", file.data), tell);
}

/** @param {ListView} list */
async function remove(list) {
  const body = html`<bdi>${list.title}</bdi> and its practice link will be gone.`;
  if (await ask({ title: "Delete this list?", body, yes: "Delete", risky: true }))
    act("delete_list", { list: list.id });
}
