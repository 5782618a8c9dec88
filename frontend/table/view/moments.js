/** The moments of a game that the table marks, and how Hank takes them. css/moments.css plays them. */

import { html } from "../../vendor/lit-html.js";
import { SUITS } from "../../lib/cards.js";

/** @import { Table } from "../../net/types.js" */
/** @import { Mood } from "../widgets/hank-face.js" */

/** When he wins by it, and when he loses. @type {Record<string, [Mood, Mood]>} */
const MOODS = {
  knock: ["pleased", "rueful"],
  undercut: ["laughing", "startled"],
  gin: ["laughing", "admiring"],
  "big-gin": ["laughing", "admiring"],
  game: ["pleased", "admiring"],
};

/** It depends only on what both players can see. @type {(table: Table) => Mood} */
export function hankMood({ view: { final, result, history, upcard, seat } }) {
  const ending = final ?? result;
  if (!ending) return upcard && !history.length ? "winking" : "calm";
  if (ending.winner === null) return "calm";
  return MOODS[final ? "game" : String(result?.kind)][Number(ending.winner === seat)];
}

/** Pips that are thrown up from the tally, each its own way. */
export const confetti = () =>
  html`<div class="confetti" aria-hidden="true">
    ${[...SUITS.repeat(6)].map((suit, place) => {
      const path = `--across: ${((place * 7) % 24) / 11.5 - 1}; --up: ${((place * 5) % 11) / 10}`;
      return html`<svg viewBox="-50 -50 100 100" .style=${path}><use href="#pip-${suit}" /></svg>`;
    })}
  </div>`;
