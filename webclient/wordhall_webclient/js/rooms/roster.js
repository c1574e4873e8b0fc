/** The host's tiles for those who are in the room and those who were, and what she can do about each. */

import { html, nothing, repeat } from "../../vendor/lit-html.js";
import { query, request, session } from "../session.js";
import { number, rich, t } from "../text.js";
import { ask, askText } from "../ui/dialog.js";
import { act, tell, toggle } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";
import { shownName } from "../ui/report.js";
import { redraw } from "../view.js";
import { inPlay, teamName, wasAbsent } from "./parts.js";

/** @typedef {{id: string, name: string, status?: FormerPlayer["status"], erased?: boolean, team?: string | null}} Listed */

/** The player whose buttons are showing. */
let selected = "";

/** @param {RoomView} room */
export function roster(room) {
  const lines = new Map(room.standings.map((line) => [line.id, line]));
  const [present, former] = [inOrder(room.grid), inOrder(room.former)];
  const heading = t(
    room.phase === "round" && !room.in_turns && !room.purpose ? "roster.counts" : "common.players",
    {
      count: room.players,
      finished: room.finished,
    },
  );
  const hint = room.roster || present.length + former.length ? t("roster.hint") : t("roster.empty");
  const left = room.roster?.left ?? former.filter((each) => each.status === "left").length;
  return html`<section class="card stack roster">
    <div class="heading"><h2>${heading}</h2><small>${hint}</small></div>
    <p class="note" role="status">${left ? t("roster.cameAndLeft", { count: left }) : ""}</p>
    ${room.for_class && room.phase !== "over" ? absentNote(room) : nothing}
    ${room.roster ? pager(room.roster) : nothing}
    ${list(t("roster.present"), present, (cell) => presentTile(room, cell, lines.get(cell.id)))}
    ${room.teams && present.length > 1 ? html`<button class="small" @click=${() => act("set_teams")}>${t("host.shuffle")}</button>` : nothing}
    ${former.length ? html`<h3>${t("roster.former")}</h3>` : nothing}
    ${list(t("roster.former"), former, (each) => tile(room, each, "away", t(`former.${each.status}`)))}
  </section>`;
}

/** @type {Fetched<AbsentMessage>} */
const absentees = fetched("absent", 10_000);

/** @param {RoomView} room */
function absentNote({ code, players }) {
  const answer = absentees({ code }, players);
  if (answer?.type !== "absent") return nothing;
  const names = html`<bdi>${answer.names.join(", ")}</bdi>`;
  return html`<p class="note" role="status">${answer.names.length ? rich("class.notInYet", { names }) : t("class.allIn")}</p>`;
}

/** A large room's roster comes a page at a time. @param {RosterPage} roster */
function pager({ page, pages, find }) {
  const show = (/** @type {Requests["roster"]} */ wanted) => query("roster", wanted).catch(tell);
  const search = (/** @type {{target: HTMLInputElement}} */ { target }) => show({ find: target.value });
  return html`<div class="heading">
    <input type="search" maxlength="100" dir="auto" aria-label=${t("roster.find")} placeholder=${t("roster.find")} value=${find} @input=${search}>
    <span class="actions">
      <button class="small" ?disabled=${page === 1} @click=${() => show({ find, page: page - 1 })}>${t("roster.earlier")}</button>
      <span role="status">${t("roster.page", { page, pages })}</span>
      <button class="small" ?disabled=${page === pages} @click=${() => show({ find, page: page + 1 })}>${t("roster.later")}</button>
    </span>
  </div>`;
}

/**
 * The oldest player first, so that a pupil stays where the host last saw them.
 * @template {{id: string}} T @param {T[] | null} players
 */
function inOrder(players) {
  return [...(players ?? [])].sort((one, other) => Number(one.id) - Number(other.id));
}

/** @template {{id: string}} T @param {string} label @param {T[]} players @param {(player: T) => Content} draw */
function list(label, players, draw) {
  if (!players.length) return nothing;
  return html`<ul class="pupils" aria-label=${label}>${repeat(players, (each) => each.id, draw)}</ul>`;
}

/** @param {RoomView} room @param {GridCell} cell @param {Standing | undefined} line */
function presentTile(room, cell, line) {
  const { id, name, team, progress, left, away, absent, offered, sets } = cell;
  const ownBoards = !room.in_turns;
  const judged = ownBoards && inPlay(room) && !absent && !room.skipped && !sets;
  const missing = inPlay(room) ? absent : line && wasAbsent(room, line);
  const state = judged
    ? t(room.purpose && progress === "waiting" ? "test.notYet" : `progress.${progress}`, { left })
    : missing && t("room.absent");
  const words =
    [
      teamName(room, team),
      away && t("roster.away"),
      state,
      offered && room.phase === "lobby" && t("offer.ready"),
      sets && inPlay(room) && t("offer.sets"),
    ]
      .filter(Boolean)
      .join(" · ") || t("roster.here");
  return tile(room, { id, name, team }, `${judged ? progress : ""} ${away ? "away" : ""}`, [
    judged && ["solved", "answered"].includes(progress) ? icon("check") : nothing,
    words,
    room.round && line && !missing && !room.purpose
      ? html` <span class="points">${number(line.score)}</span>`
      : nothing,
  ]);
}

/** @param {RoomView} room @param {Listed} player @param {string} look @param {Content} state */
function tile(room, player, look, state) {
  const chosen = selected === player.id;
  const select = () => {
    selected = chosen ? "" : player.id;
    redraw();
  };
  return html`<li><button class="pupil ${look}" aria-expanded=${chosen} @click=${select}>
      ${shownName(player.name)} <small>${state}</small>
    </button></li>
    ${chosen ? manage(room, player) : nothing}`;
}

/** @param {RoomView} room @param {Listed} player */
function manage(room, { id, name, status, erased, team }) {
  const button = (/** @type {string} */ label, /** @type {() => void} */ action, look = "") =>
    html`<button class="small ${look}" @click=${action}>${label}</button>`;
  const rename = () =>
    askText(t("roster.askRename"), t("common.name"), name, (wanted) =>
      request("rename", { player: id, name: wanted }),
    );
  const readmit = () => act("readmit", { player: id });
  const removed = status === "kicked";
  const otherTeams = room.teams?.filter((each) => each.id !== team && each.id.startsWith("team-")) ?? [];
  return html`<li class="actions">
    ${name ? button(t("common.rename"), rename) : nothing}
    ${status ? nothing : otherTeams.map((each) => button(t("host.moveTo", { name: each.name }), () => act("set_teams", { player: id, team: each.id })))}
    ${status || id === session.player?.id || room.for_class ? nothing : button(t("host.handOver"), () => handOver(id, name))}
    ${name && status === "left" && room.locked ? button(t("roster.letIn"), readmit) : nothing}
    ${removed ? button(erased ? t("roster.undoBoth") : t("roster.undo"), readmit) : nothing}
    ${removed && !erased && hasFinishedRace(room) ? button(t("roster.eraseResults"), () => erase(id, name), "danger") : nothing}
    ${removed || id === session.player?.id ? nothing : button(t("roster.remove"), () => remove(room, id, name), "danger")}
  </li>`;
}

/** @param {string} player @param {string} name */
function handOver(player, name) {
  const body = rich("host.handOverWhat", { name: shownName(name) });
  ask({
    title: t("host.askHandOver"),
    body,
    yes: t("host.handOver"),
    risky: true,
    action: () => request("hand_over", { player }),
  });
}

/** @param {RoomView} room */
function hasFinishedRace({ race, phase }) {
  return race > 1 || phase === "over";
}

/** @param {RoomView} room @param {string} player @param {string} name */
async function remove(room, player, name) {
  const loss = room.phase === "over" ? "roster.losesPodium" : "roster.losesResults";
  const erasing = toggle("erase", t("roster.eraseToo"), t("roster.eraseHint"), false);
  const removed = await ask({
    title: t("roster.askRemove"),
    body: html`<p>${rich(loss, { name: shownName(name) })}</p>${hasFinishedRace(room) ? erasing : nothing}`,
    yes: t("roster.remove"),
    risky: true,
    action: (fields) => request("kick", { player, erase: "erase" in fields }),
  });
  if (!removed || session.room?.locked) return;
  const why = t("roster.lockWhy");
  if (await ask({ title: t("roster.askLock"), body: why, yes: t("roster.lock"), no: t("roster.keepOpen") }))
    act("adjust", { locked: true });
}

/** @param {string} player @param {string} name */
function erase(player, name) {
  return ask({
    title: t("roster.askErase"),
    body: html`<p>${rich("roster.eraseWhat", { name: shownName(name) })}</p>`,
    yes: t("roster.erase"),
    risky: true,
    action: () => request("kick", { player, erase: true }),
  });
}
