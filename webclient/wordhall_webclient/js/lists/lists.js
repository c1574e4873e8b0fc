/** The player's own word lists. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { addPassword } from "../screens/account.js";
import { query, request, session } from "../session.js";
import { count, languageName } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { act, tell, toggle } from "../ui/forms.js";
import { ownLists } from "../ui/lists.js";
import { linkToCopy, loopbackNote, saveFile } from "../ui/sharing.js";
import { hasDraft } from "./draft.js";
import { editor } from "./editor.js";

/** @param {string[]} route */
export function lists([which]) {
  const own = ownLists();
  if (which && (hasDraft(which) || own.some((list) => list.id === which))) return editor(which);
  if (which === "new" || !own.length) return editor("new");
  const why =
    "As a guest, you reach your lists only through this browser. Safari, and any browser on an iPad or iPhone, " +
    "forgets you after a week without a visit, and your lists are then lost. With a password they follow you to any device.";
  return html`<div class="columns">
    <div class="card stack">
      <div class="heading"><h1 tabindex="-1">Your word lists</h1><a class="button primary" href="#/lists/new">${hasDraft() ? "Finish new list" : "New list"}</a></div>
      <p class="muted">They are also on offer as quest categories and in rooms.</p>
      <ul class="rows">${repeat(own, (list) => list.id, row)}</ul>
    </div>
    ${session.player?.account ? nothing : addPassword("Keep your lists", why)}
  </div>`;
}

/** @param {ListView} list */
function row(list) {
  return html`<li class="own-list" aria-label=${list.title}>
    <div><h2 dir="auto">${list.title}</h2><small>${count(list.size, "word")} · ${languageName(list.language)}${list.copyable ? " · Copies allowed" : ""}${hasDraft(list.id) ? html` · <b>Unsaved changes</b>` : nothing}</small></div>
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
  /** @param {{target: HTMLInputElement}} event */
  const allow = async ({ target }) => {
    const copyable = target.checked;
    if (!(await act("share_list", { list: list.id, copyable }))) target.checked = !copyable;
  };
  const body = html`<p>Anyone with this link can play the list as hangman. Each game ends by showing its word,
      so keep the words of a test in a list of their own.</p>
    ${url ? nothing : loopbackNote()} ${linkToCopy("Practice link", `${url ?? origin}#/practice/${list.share}`)}
    <div @change=${allow}>${toggle("copyable", "Allow copies", "Whoever has the link can keep a copy, with all its words.", list.copyable)}</div>`;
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
  query("export_list", { list: list.id, with_settings: true }).then(
    (file) => saveFile(name, "csv", file.data),
    tell,
  );
}

/** @param {ListView} list */
async function remove(list) {
  const body = html`<bdi>${list.title}</bdi> and its practice link will be gone.`;
  if (await ask({ title: "Delete this list?", body, yes: "Delete", risky: true }))
    act("delete_list", { list: list.id });
}
