/** A player's picture, and Hank's portrait in each of his moods. */

import { html } from "../../lib/html.js";
import { letters } from "../../lib/names.js";

/** @typedef {keyof typeof FEATURES} Mood */

const EYES = {
  open: "M24.4 32.2a.6.8 0 1 0 1.2 0 .6.8 0 1 0-1.2 0m14 0a.6.8 0 1 0 1.2 0 .6.8 0 1 0-1.2 0",
  wide: "M24 32a1 1.3 0 1 0 2 0 1 1.3 0 1 0-2 0m14 0a1 1.3 0 1 0 2 0 1 1.3 0 1 0-2 0",
  down: "M23.4 33.6a.6.6 0 1 0 1.2 0 .6.6 0 1 0-1.2 0m14 0a.6.6 0 1 0 1.2 0 .6.6 0 1 0-1.2 0",
  creased: "M22.5 33q2.5-3 5 0-2.5-2-5 0m14 0q2.5-3 5 0-2.5-2-5 0",
  wink: "M24.4 32.2a.6.8 0 1 0 1.2 0 .6.8 0 1 0-1.2 0m12 .6q2.6-2 5.2 0-2.6-1.5-5.2 0",
};
const BROWS = {
  level: "M20.5 26q4-2 8-.5m7 0q4-1.5 8 .5",
  raised: "M20.5 24.5q4-3.5 8-1.5m7 0q4-2 8 1.5",
  worried: "M20.5 26.5q5 0 8-3m7 0q3 3 8 3",
};
const MOUTHS = {
  smile: "M27.5 46q4.5 2.5 9 0-4.5 4.5-9 0z",
  grin: "M26 44.5h12c-1 7.5-11 7.5-12 0z",
  round: "M29.5 47.5a2.5 3 0 1 0 5 0 2.5 3 0 1 0-5 0z",
  wry: "M28 48.5q4-2.5 8.5-1-4.5 0-8.5 1z",
};
const FEATURES = {
  calm: [EYES.open, BROWS.level, MOUTHS.smile],
  winking: [EYES.wink, BROWS.level, MOUTHS.smile],
  pleased: [EYES.creased, BROWS.level, MOUTHS.smile],
  laughing: [EYES.creased, BROWS.raised, MOUTHS.grin],
  rueful: [EYES.down, BROWS.worried, MOUTHS.wry],
  startled: [EYES.wide, BROWS.raised, MOUTHS.round],
  admiring: [EYES.open, BROWS.raised, MOUTHS.grin],
};

/** @param {Mood} mood */
export function hankFace(mood) {
  const [eyes, brows, mouth] = FEATURES[mood];
  return html`<svg class="avatar" data-mood=${mood} viewBox="0 0 64 64" aria-hidden="true">
    <path fill="#d9c99f" d="M0 0h64v64H0z" />
    <path fill="#7d2a2a" d="M7 66c1-11 11-15 25-15s24 4 25 15z" />
    <path fill="#fffcf4" d="M23 51l9 14 9-14z" />
    <path fill="#14553d" d="M26 55.5l6 2.2 6-2.2v6l-6-2.2-6 2.2z" />
    <g class="head">
      <path fill="#dfa07a" d="M15 29a4 5 0 0 0 0 10h34a4 5 0 0 0 0-10z" />
      <path fill="#f0bb94" d="M16 27c0-19 32-19 32 0v10c0 10-7 17-16 17s-16-7-16-17z" />
      <path fill="#f7f5ef" d="M14.5 24q2-4 5-4l-2 13h-3zm35 0q-2-4-5-4l2 13h3z" />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path stroke="#eba283" stroke-width="5" d="M20.5 39.5h.1m22.8 0h.1" />
        <path stroke="#fdfcf8" stroke-width="2.2" d=${brows} />
        <g stroke="#4a3a2e" stroke-width="1.2">
          <circle cx="25" cy="32" r="5" fill="#fff" fill-opacity=".35" />
          <circle cx="39" cy="32" r="5" fill="#fff" fill-opacity=".35" />
          <path d="M30 31.5q2-1.5 4 0M20 31l-3.5-1M44 31l3.5-1" />
          <path fill="#4a3a2e" stroke-width="1.4" d=${eyes} />
        </g>
        <path fill="#7a3630" stroke="#7a3630" stroke-width=".6" d=${mouth} />
      </g>
      <path fill="#fdfcf8" d="M32 39c-5-2-9 1-11 5 5 2 9 1 11-1 2 2 6 3 11 1-2-4-6-7-11-5z" />
      <ellipse fill="#dfa07a" cx="32" cy="37.5" rx="3" ry="2.5" />
      <g class="cap">
        <path fill="#4b5a66" d="M13 20c-2-8 8-13 19-13s21 5 19 13z" />
        <path fill="#36434d" d="M13 19c10-4 28-4 38 0 1 2 0 4-2 4-10-3-24-3-34 0-2 0-3-2-2-4z" />
      </g>
    </g>
  </svg>`;
}

/** When he wins by it, and when he loses. @type {Record<string, [Mood, Mood]>} */
const MOODS = {
  knock: ["pleased", "rueful"],
  undercut: ["laughing", "startled"],
  gin: ["laughing", "admiring"],
  "big-gin": ["laughing", "admiring"],
  game: ["pleased", "admiring"],
};

/** It depends only on what both players can see. @type {(table: Api.Table) => Mood} */
export function hankMood({ view: { final, result, history, upcard, seat } }) {
  const ending = final ?? result;
  if (!ending) return upcard && !history.length ? "winking" : "calm";
  if (ending.winner === null) return "calm";
  return MOODS[final ? "game" : String(result?.kind)][Number(ending.winner === seat)];
}

/** @type {(player: Api.Seated, mood: Mood) => unknown} */
export const avatar = ({ id, kind, name }, mood) =>
  kind === "bot" && !id
    ? hankFace(mood)
    : html`<span class="avatar" aria-hidden="true" translate="no">${letters(name)[0]}</span>`;
