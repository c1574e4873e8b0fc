/** A class tablet: it shows the class's names, and goes back to them when it is left alone. */

import { html, nothing } from "../../vendor/lit-html.js";
import { keptToken } from "../logins.js";
import { logIn, logOut, session } from "../session.js";
import { inBrowser } from "../storage.js";
import { t } from "../text.js";
import { dismiss } from "../ui/dialog.js";
import { tell } from "../ui/forms.js";
import { reconnecting, waiting } from "../ui/shell.js";
import { redraw } from "../view.js";
import { PASSING_ERRORS, PROTOCOL, Wire } from "../wire.js";
import { badge } from "./badge.js";

const IDLE_MS = 10 * 60_000;
const NAMES_FRESH_MS = 60_000;
/** Where the tablet shows something other than its names. */
const OTHER_WAYS = /^#\/(card|teacher)/;

/** @type {TabletNamesMessage | undefined} */
let names;
let [askedAt, trouble] = [0, ""];

const key = () => inBrowser.get("tablet", "");

const wire = new Wire({
  opened: () => wire.send({ type: "tablet", protocol: PROTOCOL, key: key() }),
  received(frame) {
    if (PASSING_ERRORS.includes(frame.code)) return wire.retry(frame.key);
    wire.close();
    if (frame.code === "bad_login") inBrowser.set("tablet");
    [names, trouble] = [frame.type === "tablet" ? /** @type {TabletNamesMessage} */ (frame) : undefined, ""];
    redraw();
  },
  probe() {},
  dropped(reason) {
    trouble = reconnecting(reason);
    redraw();
  },
  ended() {},
});

/** The time of the last touch is stored, so that it holds through a reload or a sleep. @param {Event} [touch] */
function endIfIdle(touch) {
  if (!key()) return;
  const isIdle = Date.now() - inBrowser.get("touched", Date.now()) > IDLE_MS;
  if (isIdle && session.player && !session.room) {
    dismiss();
    history.replaceState(null, "", "#/");
    logOut();
  }
  if (touch || session.room) inBrowser.set("touched", Date.now());
  if (!session.player) redraw();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, endIfIdle, true);
setInterval(() => endIfIdle(), 5000);

/** @param {() => Content} usual  what any other device would show */
export function tablet(usual) {
  if (session.player) askedAt = 0;
  if (session.player || keptToken() || OTHER_WAYS.test(location.hash)) return usual();
  if (Date.now() - askedAt > NAMES_FRESH_MS) {
    askedAt = Date.now();
    wire.open();
  }
  const note = trouble ? html`<p class="note" role="status">${trouble}</p>` : nothing;
  if (!names) return [waiting(), note];
  const enter = (/** @type {Badge} */ { id }) =>
    session.status === "login" &&
    logIn({ tablet: key(), pupil: id }).catch((refusal) => {
      askedAt = 0;
      tell(refusal);
    });
  const name = (/** @type {Badge} */ pupil) =>
    html`<li><button @click=${() => enter(pupil)}>${badge(pupil)}<bdi>${pupil.name}</bdi></button></li>`;
  return html`<section class="lobby tablet" data-scene="tablet">
    <div class="heading"><h1 tabindex="-1">${t("card.tapName")}</h1><b dir="auto">${names.name}</b></div>
    ${note}
    <ul class="names">${names.pupils.map(name)}</ul>
    <a href="#/teacher">${t("card.teacher")}</a>
  </section>`;
}
