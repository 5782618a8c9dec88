/** A few soft notes, synthesised so that there is nothing to download. */

import { settings } from "../../net/settings.js";

/** @import { Table } from "../../net/types.js" */

/** Each is its pitches in hertz, and the seconds that a note rings. */
const SOUNDS = {
  card: { pitches: [190], seconds: 0.06 },
  turn: { pitches: [659, 880], seconds: 0.3 },
  won: { pitches: [523, 659, 784, 1047], seconds: 0.4 },
  lost: { pitches: [392, 330], seconds: 0.4 },
  warning: { pitches: [880, 880, 880], seconds: 0.1 },
};
const NOTE_GAP_SECONDS = 0.12;

/** @type {AudioContext | undefined} */
let audio;

// Browsers start audio only from a touch or a key.
for (const gesture of ["click", "change"]) {
  addEventListener(gesture, () => settings().sound && (audio ??= new AudioContext()).resume());
}

/**
 * @param {Table} before
 * @param {Table} table
 */
export function soundForChange(before, { view, setup, status }) {
  const ending = view.final ?? view.result;
  if (ending) return ending.winner === view.seat ? "won" : "lost";
  const isNowYourTurn =
    view.legal.length && !before.view.legal.length && setup.opponent === "person";
  return isNowYourTurn || before.status !== status ? "turn" : "card";
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (audio?.state !== "running" || !settings().sound) return;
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
