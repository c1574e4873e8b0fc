/** A challenge's report, kept up to date by asking only for the rows that have changed. */

import { query, session } from "../session.js";
import { redraw } from "../view.js";

const RETRY_MS = 2000;

/** @type {{subject: string, link: number, edition: unknown, asking: boolean, report?: ReportMessage}} */
let kept = { subject: "", link: 0, edition: undefined, asking: false };

/** To be called while drawing. @param {ChallengeSummary} challenge */
export function liveReport({ code, edition }) {
  const subject = `${session.player?.id} ${code}`;
  if (kept.subject !== subject) kept = { subject, link: 0, edition: undefined, asking: false };
  const own = kept;
  const sameLink = own.link === session.welcomes; // a stamp means nothing to another server
  if (own.asking || session.status !== "online" || (sameLink && own.edition === edition)) return own.report;
  const link = session.welcomes;
  const done = () => {
    own.asking = false;
    redraw();
  };
  own.asking = true;
  query("challenge_report", { code, since: (sameLink && own.report?.stamp) || 0 }).then(
    (reply) => {
      const changes = /** @type {ReportMessage} */ (reply);
      if (link === session.welcomes)
        Object.assign(own, { link, edition, report: merged(own.report, changes) });
      done();
    },
    () => setTimeout(done, RETRY_MS),
  );
  return own.report;
}

/** @param {ReportMessage | undefined} before @param {ReportMessage} changes @returns {ReportMessage} */
function merged(before, changes) {
  const rows = new Map([...(before?.rows ?? []), ...changes.rows].map((row) => [row.entry.id, row]));
  const ranked = (changes.ranks ?? []).map(([id, rank]) => ({
    .../** @type {ReportRow} */ (rows.get(id)),
    rank,
  }));
  return { ...changes, rows: ranked };
}
