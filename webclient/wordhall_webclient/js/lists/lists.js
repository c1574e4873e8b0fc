/** The player's own word lists. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { addPassword } from "../screens/account.js";
import { taughtClasses } from "../screens/lobby.js";
import { query, request, session } from "../session.js";
import { pageLanguage, rich, t } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { act, promptMenu, styleMenu, tell, toggle } from "../ui/forms.js";
import { languageLabel, ownLists } from "../ui/lists.js";
import { loopbackNote, origin, saveFile, toCopy } from "../ui/sharing.js";
import { hasDraft } from "./draft.js";
import { editor } from "./editor.js";

/** @param {string[]} route */
export function lists([which]) {
  const own = ownLists();
  if (which && (hasDraft(which) || own.some((list) => list.id === which))) return editor(which);
  if (which === "new" || !own.length) return editor("new");
  return html`<div class="columns">
    <div class="card stack">
      <div class="heading"><h1 tabindex="-1">${t("lists.heading")}</h1><a class="button primary" href="#/lists/new">${hasDraft() ? t("lists.finishNew") : t("lists.new")}</a></div>
      <p class="muted">${t("lists.onOffer")}</p>
      <ul class="rows">${repeat(own, (list) => list.id, row)}</ul>
    </div>
    ${session.player?.account ? nothing : addPassword(t("lists.keep"), t("lists.keepWhy"))}
  </div>`;
}

/** @param {ListView} list */
function row(list) {
  return html`<li class="own-list" aria-label=${list.title}>
    <div><h2 dir="auto">${list.title}</h2><small>${list.units ? `${t("lists.units", { count: list.units })} · ` : ""}${t("common.words", { count: list.size })} · ${languageLabel(list.language)}${list.copyable ? ` · ${t("lists.copiesAllowed")}` : ""}${hasDraft(list.id) ? html` · <b>${t("lists.unsaved")}</b>` : nothing}</small></div>
    <div class="actions">
      <button class="small primary" @click=${() => act("start", { mode: "hangman", list: list.id })}>${t("lists.play")}</button>
      <a class="button small" href="#/practice/${list.id}">${t("purpose.practice")}</a>
      <a class="button small" href="#/rooms/${list.id}">${t("lists.host")}</a>
      <a class="button small" href="#/homework/${list.id}">${t("lists.homework")}</a>
      ${list.units > 1 && taughtClasses()?.length ? html`<a class="button small primary" href="#/classes/term/${list.id}">${t("term.heading")}</a>` : nothing}
      <button class="small" @click=${() => share(list)}>${t("lists.share")}</button>
      <a class="button small" href="#/lists/${list.id}">${t("lists.edit")}</a>
      <button class="small" @click=${() => rename(list)}>${t("common.rename")}</button>
      <button class="small" @click=${() => download(list)}>${t("lists.download")}</button>
      <button class="small danger" @click=${() => remove(list)}>${t("common.delete")}</button>
    </div>
  </li>`;
}

/** @param {ListView} list */
async function share(list) {
  const url = (await query("invitation", { origin }).catch(() => undefined))?.url;
  /** @param {{target: HTMLInputElement}} event */
  const allow = async ({ target }) => {
    const copyable = target.checked;
    if (!(await act("share_list", { list: list.id, copyable }))) target.checked = !copyable;
  };
  /** @param {{target: HTMLSelectElement}} event */
  const choose = async ({ target }) => {
    const name = /** @type {"style" | "prompt"} */ (target.name);
    await act("share_list", { list: list.id, [name]: target.value });
    target.value = (ownLists().find(({ id }) => id === list.id) ?? list)[name];
  };
  const body = html`<p>${t("lists.linkWhat")}</p>
    <div class="stack practice-options" @change=${choose}>${styleMenu(list.style)} ${promptMenu(list.prompt)}</div>
    ${url ? nothing : loopbackNote()} ${toCopy(t("lists.link"), `${url ?? origin}#/practice/${list.share}`)}
    <div @change=${allow}>${toggle("copyable", t("lists.allowCopies"), t("lists.allowHint"), list.copyable)}</div>`;
  await ask({ title: t("lists.link"), body, yes: t("common.done"), no: "" });
}

/** @param {ListView} list */
function rename(list) {
  askText(t("lists.askRename"), t("editor.title"), list.title, (title) =>
    request("rename_list", { list: list.id, title }),
  );
}

/** @param {ListView} list */
function download(list) {
  query("export_list", { list: list.id, format: "xlsx", language: pageLanguage }).then(
    (file) => saveFile(list.title, "xlsx", file.data),
    tell,
  );
}

/** @param {ListView} list */
async function remove(list) {
  const body = rich("lists.deleteWhat", { title: html`<bdi>${list.title}</bdi>` });
  if (await ask({ title: t("lists.askDelete"), body, yes: t("common.delete"), risky: true }))
    act("delete_list", { list: list.id });
}
