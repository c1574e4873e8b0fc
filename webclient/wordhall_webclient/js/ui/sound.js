/** A few soft notes for what a move came to. They are made here, so there is nothing to load. */

import { comfort } from "../comfort.js";

/** In hertz. */
const TUNES = {
  hit: [659, 784],
  miss: [196],
  solved: [523, 659, 784, 1047],
  failed: [262, 220, 175],
  turn: [440, 587],
  tick: [880],
  spin: [392, 440, 494, 523, 587, 659],
  fanfare: [523, 523, 659, 784, 659, 784, 1047],
};
const BEAT = 0.11;
const RING = 0.35;

/** @type {AudioContext | undefined} */
let audio;
let pressed = false;
let isOn = () => comfort.sound;

/** For a projector, which has a switch of its own. @param {() => boolean} on */
export function soundWhen(on) {
  isOn = on;
}

export function isSoundOn() {
  return isOn();
}

function start() {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

// Safari allows sound only from a context that a tap or a key has started.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    pressed = true;
    if (isOn()) start();
  });
}

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!isOn()) return;
  const context = start();
  if (context.state !== "running" && !pressed) return; // or all would sound at once, at the first tap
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
