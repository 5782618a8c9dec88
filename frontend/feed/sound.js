/** A few soft notes, synthesised so that there is nothing to download. */

import { settings } from "../net/settings.js";

/** Each is its pitches in hertz, and the seconds that a note rings. */
const SOUNDS = {
  card: { pitches: [190], seconds: 0.06 },
  turn: { pitches: [659, 880], seconds: 0.3 },
  won: { pitches: [523, 659, 784, 1047], seconds: 0.4 },
  lost: { pitches: [392, 330], seconds: 0.4 },
  call: { pitches: [784, 988, 784, 988], seconds: 0.3 },
  warning: { pitches: [880, 880, 880], seconds: 0.1 },
};
const NOTE_GAP_SECONDS = 0.12;
const LATEST_START_MS = 1000;

/** @type {AudioContext | undefined} */
let audio;

// Some browsers start audio only from a touch or a key on this very page.
for (const gesture of ["click", "change", "keydown"]) {
  addEventListener(gesture, () => settings().sound && (audio ??= new AudioContext()).resume());
}

/** @param {keyof typeof SOUNDS} name */
export async function playSound(name) {
  if (!settings().sound) return;
  audio ??= new AudioContext();
  const askedAt = Date.now();
  if (audio.state !== "running") await audio.resume();
  if (Date.now() - askedAt > LATEST_START_MS) return;
  const { pitches, seconds } = SOUNDS[name];
  for (const [place, frequency] of pitches.entries()) {
    const start = audio.currentTime + place * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}
