/** The profile's list of finished games, a page at a time. */

import { html, nothing } from "../../vendor/lit-html.js";
import { get } from "../net/api.js";
import { hankAtLevel, presetName } from "../lib/labels.js";
import { day } from "./statistics.js";
import { reasonOf } from "./page.js";
import { CUT_SHORT } from "./review/game.js";

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {number} at
 * @property {string} opponent
 * @property {string | null} level
 * @property {boolean} won
 * @property {string} reason
 * @property {number[]} totals
 * @property {string} preset
 * @property {number | null} rating
 */

/** @typedef {{ games: PastGame[], next: string | null }} Page */

/** @param {PastGame} game */
function entry({ id, at, opponent, level, won, reason, totals, preset, rating }) {
  const details = [
    day(at),
    rating === null ? presetName(preset) : `Rating ${rating}`,
    reason in CUT_SHORT && `${won ? "Opponent" : "You"} ${CUT_SHORT[reason]}`,
  ];
  return html`<li>
    <a href="/review/${id}">
      <span class="tag ${won ? "won" : "lost"}">${won ? "Won" : "Lost"}</span>
      <span class="against">
        <bdi>${level ? hankAtLevel(level) : opponent}</bdi>
        <small>${details.filter(Boolean).map((detail) => html`<span>${detail}</span> `)}</small>
      </span>
      <span class="score">${totals[0]}–${totals[1]} <small>Review</small></span>
    </a>
  </li>`;
}

/**
 * @param {Page} newest
 * @param {() => void} redraw
 * @returns {() => unknown} draws the page now open
 */
export function pastGames(newest, redraw) {
  const pages = [newest];
  let open = 0;
  let problem = "";

  /** @param {number} wanted */
  async function turnTo(wanted) {
    problem = "";
    try {
      const before = encodeURIComponent(pages[wanted - 1]?.next ?? "");
      pages[wanted] ??= await get(`/me/games?before=${before}`);
      open = wanted;
    } catch (error) {
      problem = reasonOf(error);
    }
    redraw();
    if (!problem) document.getElementById("past-games")?.focus();
  }

  const pager = () =>
    html`<nav class="actions pager" aria-label="Pages of past games">
      <button class="button" ?disabled=${!open} @click=${() => turnTo(open - 1)}>Newer</button>
      <span>Page ${open + 1}</span>
      <button class="button" ?disabled=${!pages[open].next} @click=${() => turnTo(open + 1)}>
        Older
      </button>
    </nav>`;

  return () =>
    html`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">Past games</h2>
      <ol class="past-games">
        ${pages[open].games.map(entry)}
      </ol>
      ${newest.next ? pager() : nothing}
      <p class="problem" role="alert">${problem}</p>
      <p class="small"><a href="/api/me/records" download>Download all my games</a></p>
    </section>`;
}
