/** Where a practice link leads. */

import { html, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { settings } from "../storage.js";
import { languageName, t } from "../text.js";
import { act, formError, submitting } from "../ui/forms.js";
import { lanterns } from "../ui/lanterns.js";
import { notePractice } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { notify } from "../ui/messages.js";
import { notice, waiting } from "../ui/shell.js";
import { login } from "./login.js";

/** @type {Fetched<ListDescriptionMessage>} */
const description = fetched("describe_list", 60_000);

/** @param {string} share */
export function practice(share) {
  if (!session.player) return login({ tagline: t("practice.invited"), button: t("practice.toList") });
  const answer = description({ list: share });
  if (!answer) return waiting();
  const away = html`<a class="button" href="#/">${t("common.toHall")}</a>`;
  if (answer.type === "error") return notice(t("practice.badLink"), answer.message, away);
  const { title, size, language, copyable } = answer.list;
  const start = async () => {
    if (session.room && !(await act("leave"))) return;
    if (!(await act("start", { mode: "hangman", list: share }))) return;
    notePractice(share, answer.list);
    settings.set("hangman", { misses: 7, ...settings.get("hangman", {}), list: share });
    location.hash = "#/hangman";
  };
  const copy = submitting(async () => {
    await request("copy_list", { list: share });
    notify(t("practice.copied"));
    location.hash = "#/lists";
  });
  const busy = session.game?.status === "playing" && t("common.replacesGame");
  const cost = session.room ? t("practice.leavesRoom", { code: session.room.code }) : busy;
  return html`<section class="notice card stack" data-scene="practice">
    ${lanterns(6, 6)}
    <h1 tabindex="-1" dir="auto">${title}</h1>
    <p>${t("common.words", { count: size })} · ${languageName(language)}</p>
    ${cost ? html`<p class="note">${cost}</p>` : nothing}
    <button class="primary wide" data-focus @click=${start}>${t("practice.start")}</button>
    ${copyable ? html`<form class="stack" @submit=${copy}>${formError()}<button class="wide">${t("practice.copy")}</button></form>` : nothing}
    ${away}
  </section>`;
}
