/**
 * Who is logged in on this browser, which many people may share.
 *
 * A guest's login lasts, since it is their only way back. A password login is a visit, which ends with the
 * browser's session, unless its owner asks to be kept.
 */
import { dropGuest, guests, noteGuest, restoreGuests, saveGuests } from "./guests.js";
import { eraseStorageOf, inBrowser, inTab, storeFor } from "./storage.js";

/** A tablet's browser is seldom closed, and some browsers restore their session. */
const VISIT_IDLE_MS = 8 * 3_600_000;
/** Cookies are shared among a host's ports. */
const VISIT_COOKIE = `wordhall-visit-${location.port}`;

// Tabs share one player, except that a host who tries her own join link becomes a guest.
const invitedTo = location.hash.match(/^#\/join\/(\w+)/)?.[1].toUpperCase();
if (!readVisit().token && !inBrowser.get("token", "")) inBrowser.set("hosting");
// What a visit left behind goes as soon as the page is opened after it.
if (!readVisit().token && !readVisit().expired && inBrowser.get("visitor", "")) {
  for (const key of ["settings", "drafts"]) inBrowser.set(`${key}.${inBrowser.get("visitor", "")}`);
  inBrowser.set("visitor");
}
if (invitedTo === inBrowser.get("hosting", "")) inTab.set("separate", true);
export const separate = inTab.get("separate", false);
const home = separate ? inTab : inBrowser;

export function keptToken() {
  return (!separate && readVisit().token) || home.get("token", "");
}

/** The same, after a look into the server's cookie if the browser's storage has been cleared. */
export async function recoveredToken() {
  const token = !separate && !keptToken() && (await restoreGuests());
  if (token && !keptToken()) home.set("token", token);
  return keptToken();
}

/**
 * A pupil's login is a visit too, until their family keeps it. They then stand among the guests.
 * @param {PlayerView} player @param {string} token @param {boolean} [keep]  for good @param {OwnPupil} [pupil]
 */
export function keepLogin(player, token, keep = home.get("kept", "") === token, pupil = undefined) {
  const earlier = pupil && !pupil.on_tablet && guests().find(({ id }) => id === player.id);
  const lasts = Boolean(!(player.account || pupil) || keep || earlier || separate);
  storeFor(player.id, home);
  if (!lasts || inBrowser.get("visitor", "") === player.id)
    inBrowser.set("visitor", lasts ? undefined : player.id);
  home.set("kept", player.account && keep ? token : undefined);
  if (!separate) dropGuest(earlier ? earlier.token : token);
  if (!separate && lasts && !player.account)
    noteGuest(pupil ? { ...player, name: `${pupil.animal} ${pupil.name}` } : player, token);
  setToken(token, lasts);
}

/** Whether an account's login has been kept for good though nobody asked for that. @param {PlayerView} player @param {string} token */
export function isUnchosen({ account }, token) {
  return account && !separate && home.get("token", "") === token && home.get("kept", "") !== token;
}

/** The browser has no player now. A guest stays among those who can go on. */
export function setLoginAside() {
  for (const key of ["kept", "hosting"]) home.set(key);
  setToken("", true);
}

/** Nothing of this login stays in the browser. @param {string} token @param {string} [player]  their id */
export function eraseLogin(token, player) {
  eraseStorageOf(dropGuest(token)?.id ?? player ?? "");
  if (keptToken() === token) setLoginAside();
  else if (!separate) saveGuests(inBrowser.get("token", ""));
}

/** @param {string} code */
export function noteHosting(code) {
  home.set("hosting", code);
}

/**
 * Hear of a login or logout in another tab, and of a visit's end.
 * @param {(token: string) => void} follow @param {(token: string) => void} end
 */
export function onTokenChange(follow, end) {
  const look = () => follow(keptToken());
  // A page that comes back from the browser's cache has missed its events.
  addEventListener("pageshow", ({ persisted }) => persisted && look());
  addEventListener("storage", ({ key, newValue }) => key === "wordhall.login" && newValue && look());
  const renew = () => {
    const { token, expired } = separate ? { token: "", expired: "" } : readVisit();
    if (token || expired) writeVisit(token);
    if (!expired) return;
    storeFor(inBrowser.get("visitor", ""), inTab); // nobody has been asked about what is unsaved
    setLoginAside();
    look();
    end(expired);
  };
  for (const type of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(type, renew, true);
  const endIfIdle = () => readVisit().expired && renew();
  setInterval(endIfIdle, 60_000);
  endIfIdle();
}

/** @param {string} token @param {boolean} lasts */
function setToken(token, lasts) {
  const changed = token !== keptToken();
  home.set("token", lasts ? token : "");
  if (separate) return;
  writeVisit(lasts ? "" : token);
  saveGuests(lasts ? token : "");
  if (changed) inBrowser.set("login", Math.random()); // which tells the other tabs
}

function readVisit() {
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(`${VISIT_COOKIE}=`));
  const [token, usedAt] = (cookie?.split("=")[1] ?? inTab.get("visit", "")).split(".");
  return Date.now() - Number(usedAt) > VISIT_IDLE_MS ? { token: "", expired: token } : { token, expired: "" };
}

/** A cookie with no end date is the one thing that all tabs share and that goes with the browser. @param {string} token */
function writeVisit(token) {
  const value = token && `${token}.${Date.now()}`;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the newer interface exists only on https
  document.cookie = `${VISIT_COOKIE}=${value}; SameSite=Lax${secure}${token ? "" : "; Max-Age=0"}`;
  // In another site's frame there are no cookies, so the visit lasts as long as the tab.
  inTab.set("visit", value && !document.cookie.includes(value) ? value : undefined);
}
