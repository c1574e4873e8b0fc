/** A challenge as its owner sees it: its link, and the results as they come in. */

import { html, live, nothing } from "../../vendor/lit-html.js";
import { challengeTitle, headcount } from "../screens/today.js";
import { query, request, session } from "../session.js";
import { dateAndTime, dayName, dotted, rich, t } from "../text.js";
import { clipsNote } from "../ui/clips.js";
import { ask, askText } from "../ui/dialog.js";
import { act, tell } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { fetched } from "../ui/loading.js";
import { hardestShown, reportCard, shownName } from "../ui/report.js";
import { origin, qrCode, toCopy } from "../ui/sharing.js";
import { notice, waiting } from "../ui/shell.js";
import { cased } from "../ui/tiles.js";
import { liveReport } from "./live-report.js";
import { removeSeveral } from "./removing.js";
import { dueField, dueOf, opensField, opensOf, propose } from "./setting.js";

/** This is cheap, and says when the report is worth asking for again. @type {Fetched<ChallengeDetailsMessage>} */
const details = fetched("challenge", 1000);
/** @type {Fetched<InvitationMessage>} */
const invitations = fetched("invitation", 300_000);

/** @param {string} code */
export function ownersPage(code) {
  const answer = details({ code }, session.changes);
  if (!answer) return waiting();
  if (answer.type === "error") return notice(t("practice.badLink"), answer.message);
  const { challenge } = answer;
  if (!challenge.own) return notice(t("practice.badLink"), t("challengeError.notOwner"));
  const shown = liveReport(challenge);
  return html`<div class="columns owner">
      <section class="card stack">
        <div><h1 tabindex="-1" dir="auto">${challenge.word ?? challengeTitle(challenge)}</h1><p class="muted" role="status">${headcount(challenge)}</p></div>
        ${challenge.kind === "word" ? [link(challenge), shown ? friends(challenge, shown) : nothing] : terms(challenge)}
        ${challenge.for_class ? nothing : setting(challenge, "locked", t("owner.lock"))}
        <div class="actions">
          ${steering(challenge)}
          ${shown && shown.rows.length > 1 && !challenge.for_class ? html`<button class="small" @click=${() => removeSeveral(code, shown)}>${t("owner.removeSeveral")}</button>` : nothing}
        </div>
      </section>
      ${challenge.kind === "word" ? nothing : html`<section class="card stack" aria-label=${t("owner.link")}>${challenge.for_class ? toClass(challenge) : link(challenge)}</section>`}
    </div>
    ${challenge.kind === "word" || !shown?.rows.length ? nothing : homeworkReport(challenge, shown)}`;
}

/** @param {ChallengeSummary} challenge */
function toClass({ for_class, owner }) {
  return html`<p>${t("class.noLink")}</p><a class="button" href="#/classes/${for_class}" dir="auto">${icon("classes")} ${owner}</a>`;
}

/** @param {ChallengeSummary} challenge */
function link({ code, kind, owner }) {
  const answer = invitations({ origin, challenge: code });
  if (answer?.type !== "invitation") return html`<p class="muted">${answer?.message ?? t("common.wait")}</p>`;
  const sender = kind === "word" ? `/${encodeURIComponent(owner)}` : "";
  const url = `${answer.url ?? `${origin}#/challenge/${code}`}${sender}`;
  const share = () => navigator.share({ text: t("attempt.sentBy", { name: owner }), url }).catch(() => {});
  return html`${toCopy(t("owner.link"), url)}
    ${kind === "word" && "share" in navigator ? html`<button class="primary" @click=${share}>${t("lists.share")}</button>` : nothing}
    ${kind === "word" && answer.qr ? nothing : qrCode(answer)}`;
}

/** @param {ChallengeSummary} challenge */
function terms(challenge) {
  const { words, style, hints, due, closed, purpose, opens, for_class } = challenge;
  const facts = [
    t(`purpose.${purpose}`),
    t("common.words", { count: words }),
    t(`spell.${style}`),
    hints && t("homework.hints"),
  ];
  return html`<p>${dotted(facts)}</p>
    ${opens && !closed ? html`<p><b>${t("class.opensAt", { date: dateAndTime(opens) })}</b></p>` : nothing}
    <p><b>${closed ? t("attempt.closed") : due ? t("daily.due", { date: dateAndTime(due) }) : t("owner.noDue")}</b></p>
    ${style === "spell" ? clipsNote(challenge.code) : nothing}
    ${purpose === "practice" || for_class ? nothing : setting(challenge, "standings", t("homework.standings"))}`;
}

/** @param {ChallengeSummary} challenge @param {"standings" | "locked"} name @param {string} label */
function setting(challenge, name, label) {
  const { code, [name]: on } = challenge;
  return html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => act("adjust_challenge", { code, [name]: !on })}>${label}
  </label>`;
}

/** @param {ChallengeSummary} challenge */
function steering({ code, kind, due, planned_due, closed, purpose, opens, for_class }) {
  const moveDue = () =>
    ask({
      title: t(closed ? "owner.reopen" : "owner.moveDue"),
      body: [
        closed && purpose === "test" ? html`<p>${t("test.reopenWhat")}</p>` : nothing,
        opens ? opensField(opens) : nothing,
        dueField(
          closed ? (Number(planned_due) * 1000 > Date.now() ? planned_due : null) : due,
          purpose === "test",
        ),
      ],
      yes: t("common.save"),
      action: (fields) =>
        request("adjust_challenge", {
          code,
          due: dueOf(fields),
          opens: opens ? opensOf(fields) || Date.now() / 1000 - 60 : undefined,
        }),
    });
  const close = () =>
    ask({
      title: t("owner.askClose"),
      body: t(purpose === "test" ? "test.closeWhat" : "owner.closeWhat"),
      yes: t("owner.close"),
      risky: true,
      action: () => request("adjust_challenge", { code, due: 1 }),
    });
  const remove = async () => {
    const question = {
      title: t("owner.askDelete"),
      body: t("owner.deleteWhat"),
      yes: t("common.delete"),
      risky: true,
    };
    if (await ask({ ...question, action: () => request("delete_challenge", { code }) }))
      location.replace(for_class ? `#/classes/${for_class}` : "#/results");
  };
  const homework = html`<button class="small" @click=${() => act("start", { mode: "challenge", code, practice: true })}>${t("attempt.tryOwn")}</button>
    <button class="small" @click=${moveDue}>${t(closed ? "owner.reopen" : "owner.moveDue")}</button>
    ${closed ? nothing : html`<button class="small" @click=${close}>${t("owner.close")}</button>`}`;
  return html`${kind === "word" ? html`<a class="button small" href="#/send">${t("send.another")}</a>` : homework}
    <button class="small danger" @click=${remove}>${t("common.delete")}</button>`;
}

/** Each friend's guesses, in order. @param {ChallengeSummary} challenge @param {ReportMessage} report */
function friends(challenge, { rows }) {
  const step = (/** @type {ReportEntry["trail"][number]} */ [kind, text, right]) =>
    html`<li class="chip ${right ? "chosen" : "struck"}">
      <bdi translate="no">${kind === "word" ? text : cased(text, challenge.language)}</bdi>
      ${kind === "hint" ? t("board.hint") : html`<span class="visually-hidden">${t(right ? "send.right" : "send.wrong")}</span>`}
    </li>`;
  const friend = (/** @type {ReportRow} */ row) => {
    const [ended] = row.attempts;
    const state =
      ended && row.entry.done
        ? [
            icon(ended[0] ? "check" : "cross"),
            t(ended[0] ? "report.solved" : "report.notSolved", { count: ended[1] }),
          ]
        : t("entry.playing");
    return html`<li class="friend">
      <button class="link" @click=${() => manage(challenge, row)}>${shownName(row.name)}</button><small>${state}</small>
      <ol class="chips">${row.entry.trail.map(step)}</ol>
    </li>`;
  };
  const inOrder = [...rows].sort((one, other) => Number(one.entry.id) - Number(other.entry.id));
  return rows.length
    ? html`<ul class="rows">${inOrder.map(friend)}</ul>`
    : html`<p class="muted">${t("send.waiting")}</p>`;
}

/** @param {ChallengeSummary} challenge @param {ReportMessage} report */
function homeworkReport(challenge, report) {
  const { code, style, hints, prompt, misses, for_class } = challenge;
  const words = hardestShown(report).map((index) => report.words[index].word);
  const [list, rounds] = [`hardest-${code}`, words.length];
  const title = t("owner.hardestOf", { title: [...challengeTitle(challenge)].slice(0, 30).join("") });
  const host = (/** @type {ChallengeSummary["style"]} */ style) =>
    request("host", { list, rounds, style, seconds: 60, auto: true, class: for_class });
  // Words with no clue can't be spelled in a race.
  const race = () =>
    host(style).catch((refusal) =>
      refusal.code === "list_too_small" ? host("letters") : Promise.reject(refusal),
    );
  const again = html`<div class="actions">
    <button class="small primary" @click=${() => race().catch(tell)}>${t("owner.raceHardest")}</button>
    <button class="small" @click=${() => propose({ id: list, title, size: rounds, share: null, words }, { style, hints, prompt, misses }, for_class)}>${t("owner.setHardest")}</button>
  </div>`;
  return reportCard(report, {
    afterHardest: rounds ? again : nothing,
    accept: (fields) => request("accept_answer", { code, ...fields }),
    manage: (row) => manage(challenge, row),
    files: {
      played_at: challenge.set_at,
      name: (day) => `${challengeTitle(challenge)} ${day}`,
      ask: (fields) => query("challenge_report", { code, ...fields }),
    },
  });
}

/** @param {ChallengeSummary} challenge @param {ReportRow} row */
function manage({ code, purpose, closed, for_class }, { name, entry }) {
  /** @param {Requests["change_entry"]["action"]} action @param {string} [wanted] */
  const change = (action, wanted) => request("change_entry", { code, entry: entry.id, action, name: wanted });
  const rename = () =>
    askText(t("roster.askRename"), t("common.name"), name, (wanted) => change("rename", wanted));
  const remove = () =>
    ask({
      title: t("roster.askRemove"),
      body: rich("owner.removeWhat", { name: shownName(name) }),
      yes: t("roster.remove"),
      risky: true,
      action: () => change("remove"),
    });
  const undo = () =>
    ask({
      title: t("class.undo"),
      body: t("class.undoWhat", { name }),
      yes: t("class.undo"),
      risky: true,
      action: () => change("undo"),
    });
  const retry = () =>
    ask({
      title: t("owner.retry"),
      body: t(closed ? "owner.retryClosed" : "owner.retryWhat"),
      yes: t(closed ? "common.ok" : "owner.retry"),
      no: closed ? "" : undefined,
      action: () => closed || change("retry"),
    });
  const wrong = entry.wrong.flat();
  const body = html`<p class="muted">${t("owner.lastMove", { date: dateAndTime(entry.moved_at) })}</p>
    ${entry.days.length ? html`<p>${t("owner.days", { days: entry.days.map(dayName).join(", ") })}</p>` : nothing}
    ${wrong.length ? html`<p>${rich("owner.wrongTries", { tries: html`<bdi translate="no">${wrong.join(", ")}</bdi>` })}</p>` : nothing}
    ${name && !for_class ? html`<button type="button" @click=${rename}>${t("common.rename")}</button>` : nothing}
    ${name && entry.status !== "earlier" && purpose !== "practice" ? html`<button type="button" @click=${retry}>${t("owner.retry")}</button>` : nothing}
    <button type="button" class="danger" @click=${for_class ? undo : remove}>${t(for_class ? "class.undo" : "roster.remove")}</button>`;
  ask({ title: name || t("room.deletedPlayer"), body, yes: t("common.done"), no: "" });
}
