/** Keeps the screen on in a room, where one may wait for minutes. Browsers allow that only on https. */

const CHECK_MS = 20_000;

let isWanted = () => false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {() => boolean} whilst */
export function stayAwake(whilst) {
  isWanted = whilst;
  follow();
}

function follow() {
  const wanted = isWanted() && !document.hidden;
  if (wanted)
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined); // a low battery refuses
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", follow);
setInterval(follow, CHECK_MS);
