/** Where a practice link leads. */

import { html, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { settings } from "../storage.js";
import { count, languageName } from "../text.js";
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
  if (!session.player)
    return login({ tagline: "You are invited to practice a word list.", button: "Go to the list" });
  const answer = description({ list: share });
  if (!answer) return waiting();
  const away = html`<a class="button" href="#/">Go to the hall</a>`;
  if (answer.type === "error") return notice("That link doesn't work", answer.message, away);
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
    notify("Copied to your lists.");
    location.hash = "#/lists";
  });
  const busy = session.game?.status === "playing" && "This replaces the game that you are playing.";
  const cost = session.room ? `This takes you out of room ${session.room.code}.` : busy;
  return html`<section class="notice card stack" data-scene="practice">
    ${lanterns(6, 6)}
    <h1 tabindex="-1" dir="auto">${title}</h1>
    <p>${count(size, "word")} in ${languageName(language)}, to practice as hangman.</p>
    ${cost ? html`<p class="note">${cost}</p>` : nothing}
    <button class="primary wide" data-focus @click=${start}>Start practicing</button>
    ${copyable ? html`<form class="stack" @submit=${copy}>${formError()}<button class="wide">Copy to my lists</button></form>` : nothing}
    ${away}
  </section>`;
}
