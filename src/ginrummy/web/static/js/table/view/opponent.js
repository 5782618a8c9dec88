/** The top of the table: the bar with the score, and the opponent. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { cardBack, withCards } from "../../lib/cards.js";
import { openMenu } from "../dialogs/play-menu.js";
import { openSettings } from "../dialogs/settings.js";
import { openSheet } from "../dialogs/this-hand.js";
import { opponentHolds } from "../model/history.js";
import { capital } from "../model/sentences.js";
import { face, guestMark } from "../widgets/avatar.js";
import { classes } from "../widgets/card-row.js";
import { icon } from "../widgets/icons.js";

/** @import { Table } from "../../net/types.js" */

/** @param {Table | null} table null where there is no score to show */
export const bar = (table) =>
  html`<header class="bar">
    <button class="round play" data-key="menu" aria-haspopup="dialog" @click=${openMenu}>
      Play
    </button>
    ${table ? score(table) : nothing}
    <button
      class="round"
      data-key="settings"
      aria-label="Settings"
      aria-haspopup="dialog"
      @click=${openSettings}
    >
      ${icon("settings")}
    </button>
  </header>`;

/** @param {Table} table */
function score({ view: { seat, scores, rules }, players, setup }) {
  if (setup.practice) {
    return html`<p class="practice">
      ${setup.practice === "tutorial" ? "Tutorial" : "Practice hand"}
    </p>`;
  }
  return html`<button class="score" data-key="score" aria-haspopup="dialog" @click=${openSheet}>
    <span class="spoken">Score sheet:</span>
    <span class="side"><small>You</small> <b>${scores[seat]}</b></span>
    <small class="target">to ${rules.target}</small>
    <span class="side">
      <small dir="auto">${players[1 - seat].name}</small> <b>${scores[1 - seat]}</b>
    </span>
  </button>`;
}

/**
 * @param {Table} table
 * @param {string | null} speech Hank's remark, hint or lesson, or a person's chat
 */
export function opponent({ view, players, setup }, speech) {
  const player = players[1 - view.seat];
  const isPerson = player.kind !== "bot";
  const isHolding = view.upcard && !view.result && !view.final;
  const backs = Array.from({ length: isHolding ? opponentHolds(view) : 0 }, cardBack);
  const presence = player.here ? "here" : "away";
  const level = setup.level && setup.practice !== "tutorial" ? capital(setup.level) : "";
  const flags = {
    speaking: speech,
    moving: view.turn === 1 - view.seat,
    away: isPerson && !player.here,
  };
  return html`<section class="opponent ${classes(flags)}" aria-label="Opponent">
    ${face(player)}
    <div class="seat">
      <p class="name">
        <b dir="auto">${player.name}</b>${guestMark(player.kind)}
        ${isPerson ? html`<small class="presence">${presence}</small>` : html`<small>${level}</small>`}
      </p>
      <span class="backs fan">${backs}</span>
    </div>
    ${speech ? bubble(speech, isPerson) : nothing}
  </section>`;
}

/** A person's words are shown as typed. @type {(speech: string, isPerson: boolean) => unknown} */
const bubble = (speech, isPerson) =>
  html`<p class="bubble paper ${classes({ said: isPerson })}" dir="auto">
    <span>${isPerson ? speech : withCards(speech)}</span>
  </p>`;
