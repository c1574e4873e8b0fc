/** A room's settings, for opening it and for going on with another game. */

import { html, keyed, nothing } from "../../vendor/lit-html.js";
import { taughtClasses } from "../screens/lobby.js";
import { request } from "../session.js";
import { settings } from "../storage.js";
import { pageLanguage, t } from "../text.js";
import { formError, menu, submitting, toggle } from "../ui/forms.js";
import { chosenLanguage, languageChoice, listField, listsOnOffer } from "../ui/lists.js";
import { Selection } from "../ui/selection.js";
import { capitalsOf } from "../ui/spelling-options.js";
import { redraw } from "../view.js";
import { roomGames } from "./games/index.js";
import { listTitleOf } from "./parts.js";

const MODES = Object.keys(roomGames);
const USUAL = {
  list: "",
  name: "",
  rounds: 5,
  teams: 0,
  auto: true,
  play: false,
  generated_names: false,
  own_words: false,
  local: false,
};
const TEAM_COUNTS = [2, 3, 4, 5, 6, 7, 8];

/** What the form holds, once it has been touched. @type {Record<string, unknown>} */
let entered = {};
const selection = new Selection();

/** Rises whenever the form starts afresh. */
let edition = 0;

export function resetHostForm() {
  entered = {};
  edition++;
  selection.clear();
  redraw();
}

addEventListener("hashchange", resetHostForm);

/** @param {string | undefined} list  to begin with @param {RoomView} [room]  to go on in */
export function hostForm(list, room, linkedClass = "") {
  const forClass = room ? room.for_class : String(entered.class ?? linkedClass);
  const classes = (room ? [] : (taughtClasses() ?? [])).map(({ id, name }) => [id, name]);
  const mode =
    MODES.find((each) => each === (entered.mode ?? room?.mode ?? settings.get("roomMode", ""))) ?? MODES[0];
  const game = roomGames[mode];
  const usual = { ...USUAL, ...game.usual() };
  const kept = {
    ...usual,
    ...settings.get(`room.${mode}`, {}),
    ...(list && { list }),
    ...(room && roomSettings(room, mode)),
    ...entered,
  };
  const isTest = mode === "test";
  const has = (/** @type {string} */ part) => !game.without?.includes(part);
  const teams = !has("teams") ? 0 : Number(kept.teams) || (kept.local ? 2 : 0);
  const open = submitting(async (fields) => {
    // Each field takes the type of its usual value, and one that isn't shown that value itself.
    const typed = Object.entries(usual).map(([name, value]) => [
      name,
      typeof value === "boolean" || name in fields ? value?.constructor(fields[name] ?? "") : value,
    ]);
    const chosen = Object.fromEntries(typed);
    const team_names = Array.from({ length: teams }, (_, team) => fields[`team${team}`]);
    const words = chosen.own_words
      ? { list: undefined, rounds: undefined, language: chosenLanguage() }
      : chosen.list
        ? selection.fields
        : { list: undefined };
    const wanted = {
      ...chosen,
      ...words,
      capitals: capitalsOf(fields),
      mode,
      team_names,
      names_language: pageLanguage,
    };
    await (room
      ? request("rematch", wanted)
      : request("host", { ...wanted, teams: teams || undefined, class: forClass || undefined }));
    settings.set("roomMode", mode);
    settings.set(`room.${mode}`, { ...chosen, rounds: chosen.rounds || usual.rounds, name: "" });
    entered = {};
  });
  const note = (/** @type {{target: HTMLInputElement}} */ { target: { name, type, value, checked } }) => {
    entered =
      name === "mode"
        ? { mode: value, class: entered.class, ...(entered.list ? { list: entered.list } : {}) }
        : { ...entered, [name]: type === "checkbox" ? checked : value };
    redraw();
  };
  const modes = MODES.filter((each) => each !== "test" || !room?.friends).map((each) => [
    each,
    t(`${each}.title`),
  ]);
  const teamCounts = [
    ...(kept.local ? [] : [[0, t("common.none")]]),
    ...TEAM_COUNTS.map((count) => [count, count]),
  ];
  const teamName = (/** @type {unknown} */ _, /** @type {number} */ team) =>
    html`<input name="team${team}" maxlength="24" dir="auto" aria-label=${t("host.teamName", { number: team + 1 })} placeholder=${t("madeUp.team", { number: team + 1 })} value=${/** @type {string[] | undefined} */ (room?.settings?.team_names)?.[team] ?? ""}>`;
  const fields = html`${kept.own_words ? nothing : wordFields(String(kept.list), isTest ? 0 : has("rounds") ? Number(kept.rounds) : undefined, room)}
    ${game.setup(kept, !selection.size || selection.unclued < selection.size, kept.own_words ? "" : selection.language || chosenLanguage())}
    <div class="fields">
      ${has("teams") ? keyed(kept.local, menu("teams", t("host.teams"), teamCounts, teams)) : nothing}
      <label class="field">${t("host.name")}<input name="name" maxlength="40" dir="auto" autocomplete="off" value=${kept.name}></label>
    </div>
    ${teams ? html`<div class="team-names">${Array.from({ length: teams }, teamName)}</div>` : nothing}
    ${isTest ? nothing : toggle("auto", t("host.auto"), t("host.autoHint"), kept.auto)}
    ${kept.local || isTest ? nothing : [forClass ? nothing : toggle("generated_names", t("host.madeUp"), t("host.madeUpHint"), kept.generated_names), toggle("play", t("host.plays"), "", Boolean(kept.play))]}`;
  return html`<form class="card stack" @submit=${open} @input=${note}>
    <div class="heading"><h2>${t(`${mode}.host`)}</h2>${languageChoice()}</div>
    ${classes.length ? menu("class", t("class.for"), [["", t("class.anyoneWithCode")], ...classes], forClass) : nothing}
    ${keyed(edition, menu("mode", t("host.game"), modes, mode))} ${keyed(`${mode} ${edition}`, fields)} ${formError()}
    <button class="primary wide">${t(room ? "host.goOn" : "host.openRoom")}</button>
  </form>`;
}

/** Another game keeps those that are about the people. @param {RoomView} room @param {string} mode */
function roomSettings({ settings, mode: played }, mode) {
  const { name, teams, play, generated_names, auto, rounds, ...others } = /** @type {typeof USUAL} */ (
    settings
  );
  const { speed_points, open_boards, own_words } = /** @type {Requests["host"]} */ (settings);
  const people = {
    name,
    teams: teams ?? 0,
    play,
    generated_names,
    auto,
    ...(settings?.friends
      ? { speed_points, open_boards, own_words: Boolean(own_words) && mode !== "echo" }
      : {}),
  };
  return mode === played ? { ...others, ...(rounds ? { rounds } : {}), ...people } : people;
}

/** @param {string} listId @param {number | undefined} rounds  0 for a test, which has each word once @param {RoomView} [room] */
function wordFields(listId, rounds, room) {
  const onOffer = listsOnOffer();
  // The room has its own copy of a list that this host can't choose, such as an earlier host's.
  const apart = room && !room.own_words && !onOffer.some((each) => each.id === room.settings?.list);
  const own = apart ? [{ id: "", title: listTitleOf(room), size: 0 }] : [];
  const offered = apart && listId === room.settings?.list ? own : onOffer;
  const kind = (/** @type {string} */ id) => id.replace(/-[a-z]{2}$/, ""); // a built-in list, in any language
  const list =
    offered.find((each) => each.id === listId) ??
    offered.find((each) => kind(each.id) === kind(listId)) ??
    offered[0];
  /** @param {string} label @param {number} value @param {number} most */
  const count = (label, value, most) =>
    html`<label class="field narrow">${label}<input type="number" name="rounds" min="1" max=${most} required value=${value}></label>`;
  const size = selection.of(list.id).size || list.size;
  return html`<div class="fields">
      ${keyed(chosenLanguage(), listField(list.id, own))}
      ${rounds === undefined ? nothing : rounds ? count(t("host.rounds"), rounds, 100) : keyed(size, count(t("homework.count"), size && size <= 100 ? size : 10, Math.min(size || 100, 100)))}
    </div>
    ${selection.draw(true)}
    <p class="note" role="status">${size && rounds && rounds > size ? t("host.repeats", { count: size, rounds }) : ""}</p>`;
}
