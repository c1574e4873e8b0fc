/** Where a practice link leads. */

import { html, nothing } from "../../vendor/lit-html.js";
import { request, session } from "../session.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { formError, submitting } from "../ui/forms.js";
import { lanterns } from "../ui/lanterns.js";
import { languageLabel, notePractice } from "../ui/lists.js";
import { fetched } from "../ui/loading.js";
import { notify } from "../ui/messages.js";
import { Selection } from "../ui/selection.js";
import { notice, waiting } from "../ui/shell.js";
import { login } from "./login.js";

/** @type {Fetched<ListDescriptionMessage>} */
const description = fetched("describe_list", 60_000);
const selection = new Selection();

/** @param {string} share */
export function practice(share) {
  if (!session.player)
    return login({ tagline: t("practice.invited"), button: t("practice.toList"), offersName: true });
  const answer = description({ list: share });
  if (!answer) return waiting();
  const away = html`<a class="button" href="#/">${t("common.toHall")}</a>`;
  if (answer.type === "error" && answer.code === "unknown_list") notePractice(share);
  if (answer.type === "error") return notice(t("practice.badLink"), answer.message, away);
  const { title, size, language, copyable, style } = answer.list;
  const start = submitting(async () => {
    if (session.room) await request("leave");
    await request("start", { mode: "practice", list: share, ...selection.fields });
    settings.set(`selection.${share}`, selection.fields);
    notePractice(share, answer.list);
    location.hash = "#/";
  });
  const copy = submitting(async () => {
    await request("copy_list", { list: share });
    notify(t("practice.copied"));
    location.hash = "#/lists";
  });
  const busy = session.game?.status === "playing" && !session.game.entry && t("common.replacesGame");
  const cost = session.room ? t("practice.leavesRoom", { code: session.room.code }) : busy;
  return html`<section class="notice card stack" data-scene="practice">
    ${lanterns(6, 6)}
    <h1 tabindex="-1" dir="auto">${title}</h1>
    <p>${t("common.words", { count: selection.of(share).size || size })} · ${languageLabel(language)} · ${t(`spell.${style}`)}</p>
    ${cost ? html`<p class="note">${cost}</p>` : nothing}
    <form class="stack join" @submit=${start}>
      ${selection.of(share).draw(false)} ${formError()}
      <button class="primary wide" data-focus>${t("practice.start")}</button>
    </form>
    ${copyable ? html`<form class="stack" @submit=${copy}>${formError()}<button class="wide">${t("practice.copy")}</button></form>` : nothing}
    ${away}
  </section>`;
}
