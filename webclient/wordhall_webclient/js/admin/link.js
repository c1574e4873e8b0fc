/** The admin's link to the server. The token lasts as long as the tab. */

import { inTab } from "../storage.js";
import { notify } from "../ui/messages.js";
import { reconnecting } from "../ui/shell.js";
import { redraw } from "../view.js";
import { PROTOCOL, Wire } from "../wire.js";

const REFRESH_MS = 1000;

export const admin = {
  token: inTab.get("admin", ""),
  /** Why the last token was refused. */
  refusal: "",
  trouble: "",
  filter: { level: "info", event: "", player: "", search: "" },
  /** @type {Frame | undefined} */
  overview: undefined,
};

/** @type {Map<number, (reply: Frame) => void>} */
const waiting = new Map();
let seq = 0;
let admitted = false;
let timer = 0;

const wire = new Wire(
  {
    opened() {
      admitted = false;
      wire.send({ type: "admin", protocol: PROTOCOL, token: admin.token });
    },
    received(frame) {
      if (admitted) {
        waiting.get(frame.seq)?.(frame);
        waiting.delete(frame.seq);
      } else if (frame.type === "error") signOut(frame.message);
      else {
        admitted = true;
        inTab.set("admin", admin.token);
        refresh();
      }
    },
    probe: refresh,
    dropped(reason) {
      admitted = false;
      admin.trouble = reconnecting(reason);
      redraw();
    },
    ended: (_, reason) => signOut(reason),
  },
  "ws?admin",
); // which a full server lets in

/** @param {string} token */
export function signIn(token) {
  Object.assign(admin, { token, refusal: "" });
  wire.open();
}

export function signOut(refusal = "") {
  wire.close();
  admitted = false;
  inTab.set("admin", "");
  Object.assign(admin, { token: "", refusal, trouble: "", overview: undefined });
  redraw();
}

/** Do something, and say how it went. @param {string} type @param {object} [fields] */
export async function command(type, fields) {
  if (!admitted) return void notify("The server is out of reach, so nothing was done.");
  const reply = await send(type, fields);
  notify(reply.message);
  refresh();
  return reply;
}

export async function refresh() {
  clearTimeout(timer);
  if (!admitted) return;
  const reply = await send("admin_overview", admin.filter);
  if (reply.type === "error") admin.trouble = reply.message;
  else Object.assign(admin, { overview: reply, trouble: "" });
  redraw();
  clearTimeout(timer);
  timer = setTimeout(refresh, REFRESH_MS);
}

/** @param {string} type @param {object} [fields] @returns {Promise<Frame>} */
function send(type, fields) {
  wire.send({ type, seq: ++seq, ...fields });
  return new Promise((resolve) => waiting.set(seq, resolve));
}
