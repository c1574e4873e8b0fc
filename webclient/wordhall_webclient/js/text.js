/** The page's language: its sentences from a catalogue, and its numbers, dates and names of languages. */

const GAP = /\{\{(\w+)\}\}/;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** Those that the server has a catalogue for. */
export const pageLanguages = document
  .querySelector("meta[name=languages]")
  ?.getAttribute("content")
  ?.split(" ") ?? ["en"];
export let pageLanguage = "en";

/** @type {Record<string, string>} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");
let wanted = {};
/** A page starts with only the sentences that its first screens need. */
let part = ".first";

/** The first that there is a catalogue for. @param {string} chosen */
export function bestLanguage(chosen) {
  const tags = [chosen, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return tags.find((tag) => pageLanguages.includes(tag)) ?? "en";
}

/** @param {string} tag */
export async function loadLanguage(tag) {
  const own = { tag };
  wanted = own;
  const loaded = await (await fetch(`locales/${tag}${part}.json`)).json();
  if (own !== wanted) return;
  [catalogue, pageLanguage, plurals] = [loaded, tag, new Intl.PluralRules(tag)];
  numbers = new Intl.NumberFormat(locale());
  document.documentElement.lang = tag;
  document.documentElement.dir = isRightToLeft(languageName(tag)) ? "rtl" : "ltr";
}

/** From now on, each language is loaded whole. */
export function needAllSentences() {
  part = "";
}

/** A sentence with its gaps filled. `count` chooses among its plural forms. @param {string} key @param {Record<string, unknown>} [values] */
export function t(key, values) {
  return rich(key, values).join("");
}

/** The same in parts, so that a gap can hold markup. @param {string} key @param {Record<string, unknown> | null} [values] */
export function rich(key, values) {
  const form = `${key}_${plurals.select(Number(values?.count))}`;
  const text = catalogue[key] ?? catalogue[form] ?? catalogue[`${key}_other`] ?? key;
  return text.split(GAP).map((part, index) => {
    if (index % 2 === 0) return part;
    const value = values?.[part] ?? "";
    if (typeof value === "number") return numbers.format(value);
    return typeof value === "object" && "key" in value ? said(/** @type {Said} */ (value)) : value;
  });
}

/** Those that are there, with dots between. @param {unknown[]} facts */
export function dotted(facts) {
  return facts.filter(Boolean).flatMap((fact, index) => (index ? [" · ", fact] : [fact]));
}

/** What the server said. Without a key it is someone's own text, such as a title. @param {Said} sentence @returns {string} */
export function said({ key, values, message = "" }) {
  return key ? rich(key, values).join("") : message;
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options) {
  return value.toLocaleString(locale(), options);
}

/** @param {number} value  out of 100 */
export function percent(value, decimals = 0) {
  return number(value / 100, { style: "percent", minimumFractionDigits: decimals });
}

/** @param {number} seconds  since 1970 */
export function dateAndTime(seconds) {
  return new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} day  such as 2026-12-25 */
export function dayName(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale(), { day: "numeric", month: "long" });
}

/** A language's name, by default in that language. @param {string} tag */
export function languageName(tag, inLanguage = tag) {
  try {
    const name = new Intl.DisplayNames([inLanguage, "en"], { type: "language" }).of(tag) ?? tag;
    return name[0].toLocaleUpperCase(inLanguage) + name.slice(1);
  } catch {
    return tag;
  }
}

/** @param {string} text */
export function isRightToLeft(text) {
  return RIGHT_TO_LEFT.test(text);
}

/** With the browser's region, where it speaks the page's language: en-GB writes other dates than en-US. */
export function locale() {
  return (
    navigator.languages.find((tag) => tag.startsWith(`${pageLanguage}-`) && /^\w+-\w+$/.test(tag)) ??
    pageLanguage
  );
}
