/** A few soft notes for what a move came to. They are made here, so there is nothing to load. */

import { comfort } from "../comfort.js";

const TUNES = { hit: [659, 784], miss: [196], solved: [523, 659, 784, 1047], failed: [262, 220, 175] }; // in hertz
const BEAT = 0.11;
const RING = 0.35;

/** @type {AudioContext | undefined} */
let context;

// Safari allows sound only from a context that a tap or a key has started.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (!comfort.sound) return;
    context ??= new AudioContext();
    context.resume();
  });
}

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!comfort.sound || !context) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = context.currentTime + index * BEAT;
    const [tone, volume] = [
      new OscillatorNode(context, { type: "triangle", frequency }),
      new GainNode(context),
    ];
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + RING);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + RING);
  }
}
