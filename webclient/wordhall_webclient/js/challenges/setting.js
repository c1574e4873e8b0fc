/** Setting a challenge: a word for a friend, or homework from a list. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { Audience } from "../classes/audience.js";
import { fieldValue } from "../classes/dates.js";
import { register, request, session } from "../session.js";
import { settings } from "../storage.js";
import { t } from "../text.js";
import { hasVoice, howToGetVoice } from "../ui/clips.js";
import {
  accountFields,
  formError,
  keepToggle,
  menu,
  missesField,
  promptMenu,
  styleMenu,
  submitting,
  toggle,
} from "../ui/forms.js";
import { chosenLanguage, languageChoice, listField, listsOnOffer } from "../ui/lists.js";
import { notify } from "../ui/messages.js";
import { Selection } from "../ui/selection.js";
import { capitalsMenu, capitalsOf } from "../ui/spelling-options.js";
import { redraw } from "../view.js";

const MOST_WORDS = 100;
const USUAL_WORDS = 20;
const PURPOSES = ["practice", "homework", "test"];
const USUAL = { style: "letters", prompt: "show", misses: 6, hints: false, standings: false };

/** What the homework form holds, where more of it depends on that. @type {Record<string, string>} */
let entered = {};
const selection = new Selection();
/** @type {Audience | undefined} */
let audience;

/** @type {{list: Pick<ListView, "id" | "title" | "size" | "share"> & {words: string[]}, terms: object} | undefined} */
let proposal;

addEventListener("hashchange", () => {
  entered = {};
  audience = undefined;
  selection.clear();
  redraw();
});

/** @param {Requests["set_challenge"]} fields */
export async function setChallenge(fields) {
  // If the link was lost meanwhile there is no code, but the newest of the results is this one.
  location.hash = `#/results/${(await request("set_challenge", fields)).challenge?.code ?? ""}`;
}

export function sendWord() {
  const send = submitting(({ word, clue }) =>
    setChallenge({ word, clue, language: /\p{Script=Latin}/u.test(word) ? chosenLanguage() : undefined }),
  );
  return html`<form class="card stack setting" @submit=${send}>
    <div class="heading"><h1 tabindex="-1">${t("page.send")}</h1>${languageChoice()}</div>
    <label class="field">${t("send.word")}
      <input name="word" required maxlength="64" autocomplete="off" autocapitalize="off" dir="auto" data-focus>
    </label>
    <label class="field">${t("offer.clue")}<input name="clue" maxlength="300" autocomplete="off" dir="auto"></label>
    ${formError()}
    <button class="primary wide">${t("send.getLink")}</button>
  </form>`;
}

/**
 * Open the form on a challenge's hardest words.
 * @param {NonNullable<typeof proposal>["list"]} list @param {Partial<typeof USUAL>} terms @param {string | null} forClass
 */
export function propose(list, terms, forClass) {
  proposal = { list, terms };
  location.hash = `#/homework/${list.id}${forClass ? `/${forClass}` : ""}`;
}

/** @param {string[]} route  may name the list, and a class */
export function setHomework([linked, forClass]) {
  audience ??= new Audience(forClass);
  const [whom, byLink] = [audience, !audience.classes.size];
  // After a reload only the report knows which words they are.
  if (linked?.startsWith("hardest-") && proposal?.list.id !== linked)
    location.replace(`#/results/${linked.slice(8)}`);
  const proposed = proposal?.list.id === linked ? proposal : undefined;
  const kept = {
    ...USUAL,
    purpose: "homework",
    ...settings.get("homework", {}),
    ...proposed?.terms,
    ...entered,
  };
  const besides = proposed ? [proposed.list] : [];
  const offered = [...besides, ...listsOnOffer()];
  const { purpose } = kept;
  const spells = purpose === "test" || kept.style === "spell";
  const list = offered.find(({ id }) => id === (entered.list ?? linked)) ?? offered[0];
  const size = selection.of(list.id).size || list.size;
  const most = Math.min(size, MOST_WORDS);
  const language = selection.language || chosenLanguage();
  const voiced = hasVoice(language);
  if (selection.unclued && !entered.prompt && !proposed) kept.prompt = "speak";
  const set = submitting(async (fields) => {
    const due = dueOf(fields) || undefined;
    if (!session.player?.account) await register(fields);
    const terms = /** @type {Requests["set_challenge"]} */ ({
      style: fields.style ?? kept.style,
      prompt: fields.prompt ?? kept.prompt,
      misses: Number(fields.misses ?? kept.misses),
      hints: "hints" in fields,
      standings: "standings" in fields,
    });
    const wanted = {
      ...terms,
      ...selection.fields,
      list: fields.list,
      count: Number(fields.count),
      title: fields.title || (fields.list === proposed?.list.id ? proposed.list.title : ""),
      purpose: /** @type {ChallengeSummary["purpose"]} */ (fields.purpose),
      capitals: capitalsOf(fields),
      due,
      opens: opensOf(fields) || undefined,
    };
    const [last, ...others] = whom.requests;
    for (const each of others) {
      await request("set_challenge", { ...wanted, ...each });
      whom.classes.delete("class" in each ? each.class : ""); // so that another try doesn't set it twice
    }
    await setChallenge({ ...wanted, ...last });
    if (others.length) notify(t("class.setForAll", { count: others.length + 1 }));
    settings.set("homework", terms);
  });
  const note = (/** @type {{target: HTMLInputElement}} */ { target: { name, value } }) => {
    if (["list", "style", "purpose", "prompt"].includes(name)) entered = { ...entered, [name]: value };
    redraw();
  };
  const count = html`<label class="field narrow">${t("homework.count")}
    <input type="number" name="count" min="1" max=${most} required value=${list.share && size <= MOST_WORDS ? most : Math.min(most, USUAL_WORDS)}>
  </label>`;
  return html`<form class="card stack setting" @submit=${set} @input=${note}>
    <div class="heading"><h1 tabindex="-1">${t("page.homework")}</h1>${languageChoice()}</div>
    ${menu(
      "purpose",
      t("purpose.label"),
      PURPOSES.map((each) => [each, t(`purpose.${each}`)]),
      purpose,
    )}
    <p class="muted" role="status">${t(`purpose.${purpose}What`)}</p>
    ${whom.draw()}
    <div class="fields">${keyed(chosenLanguage(), listField(list.id, besides))} ${keyed(`${list.id} ${size}`, count)}</div>
    ${selection.draw(true)}
    ${list === proposed?.list ? html`<p translate="no"><bdi>${proposed.list.words.join(", ")}</bdi></p>` : nothing}
    ${list.share || list === proposed?.list ? nothing : html`<a href="#/lists/new">${t("homework.ownList")}</a>`}
    ${purpose === "test" ? nothing : html`<div class="fields">${styleMenu(kept.style)} ${spells ? keyed(kept.prompt, promptMenu(kept.prompt)) : missesField(kept.misses)}</div>`}
    ${spells ? capitalsMenu() : nothing}
    ${purpose === "test" ? testVoice(voiced, kept.prompt, [list.id, ...whom.classes].slice(0, 2).join("/")) : nothing}
    ${spells && purpose === "homework" && (kept.prompt === "speak" ? !voiced : selection.unclued) ? html`<p class="note">${t("homework.sendsWord")}</p>` : nothing}
    ${spells && (purpose === "test" ? selection.unclued : kept.prompt === "speak") ? howToGetVoice(language) : nothing}
    <div class="fields">
      <label class="field">${t("homework.title")}<input name="title" maxlength="60" dir="auto" autocomplete="off"></label>
      ${byLink ? nothing : opensField(null)} ${keyed(purpose === "test", dueField(null, purpose === "test"))}
    </div>
    ${purpose === "homework" ? toggle("hints", t("homework.hints"), t("board.hintCosts"), kept.hints) : nothing}
    ${purpose === "practice" || !byLink ? nothing : toggle("standings", t("homework.standings"), "", kept.standings)}
    ${purpose === "practice" || !byLink ? nothing : html`<p class="muted">${t(purpose === "test" ? "homework.namesTyped" : "homework.namesTypedOfferTest")}</p>`}
    ${session.player?.account ? nothing : [html`<h2>${t("homework.password")}</h2><p class="muted">${t("homework.passwordWhy")}</p>`, accountFields(), keepToggle()]}
    ${formError()}
    <button class="primary wide">${t(`purpose.${purpose}Set`)}</button>
  </form>`;
}

/** @param {boolean} voiced @param {string} prompt @param {string} route  the list, and any class */
function testVoice(voiced, prompt, route) {
  const inRoom = () => settings.set("roomMode", "test");
  if (voiced) {
    const ways = [
      ["show", t("spell.byClue")],
      ["speak", t("spell.speak")],
    ];
    return keyed(prompt, menu("prompt", t("spell.prompt"), ways, prompt));
  }
  if (!selection.unclued) return nothing;
  return html`<p class="note">${t("homework.noClues", { count: selection.unclued })}
    <a href="#/rooms/${route}" @click=${inRoom}>${t("homework.testInRoom")}</a></p>`;
}

/** @param {number | null} due */
export function dueField(due, required = false) {
  return html`<label class="field">${t(required ? "test.closesAt" : "homework.due")}
    <input type="datetime-local" name="due" ?required=${required} max="2200-01-01T00:00" value=${due ? fieldValue(due) : ""}>
  </label>`;
}

/** @param {number | null} opens */
export function opensField(opens) {
  return html`<label class="field">${t("class.opens")}
    <input type="datetime-local" name="opens" max="2200-01-01T00:00" value=${opens ? fieldValue(opens) : ""}>
  </label>`;
}

/** 0 for at once. @param {Record<string, string>} fields */
export function opensOf({ opens }) {
  const moment = new Date(opens).getTime();
  return moment > Date.now() ? moment / 1000 : 0;
}

/** What a `dueField` holds, in seconds since 1970; 0 for none. @param {Record<string, string>} fields */
export function dueOf({ due }) {
  if (due && new Date(due).getTime() <= Date.now()) throw new Error(t("challengeError.pastDue"));
  return due ? new Date(due).getTime() / 1000 : 0;
}
