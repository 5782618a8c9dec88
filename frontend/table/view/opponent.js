/** The opponent: their picture, their name, the backs of their cards, and what they say. */

import { cardBack, withCards } from "../../lib/cards.js";
import { allAnswers } from "../../lib/hooks.js";
import { classes, html, kindLabel, nothing } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { levelName } from "../../lib/labels.js";
import { opponentHolds } from "../model/history.js";
import { kindOf } from "../model/state.js";
import { avatar, hankMood } from "../widgets/hank-face.js";

/**
 * @param {Api.Table} table
 * @param {string | null} speech Hank's remark, hint or lesson, or a person's chat
 */
export function opponentSeat(table, speech) {
  const { view, players, setup } = table;
  const player = players[1 - view.seat];
  const isPerson = setup.opponent === "person";
  const isHolding = view.upcard && !view.result && !view.final;
  const backs = Array.from({ length: isHolding ? opponentHolds(view) : 0 }, cardBack);
  const presence = player.here ? pgettext("presence", "here") : pgettext("presence", "away");
  const level = setup.level && setup.practice !== "tutorial" ? levelName(setup.level) : "";
  const flags = {
    speaking: speech,
    moving: view.turn === 1 - view.seat,
    away: isPerson && !player.here,
  };
  return html`<section class="opponent ${classes(flags)}" aria-label=${_("Opponent")}>
    ${avatar(player, hankMood(table))}
    <div class="seat">
      <div class="name">
        <b dir="auto" translate="no">${player.name}</b
        >${isPerson && player.id ? kindLabel(player.kind) : nothing}
        ${isPerson ? html`<small class="presence">${presence}</small>` : html`<small>${kindOf(table).caption ?? level}</small>`}
      </div>
      <span class="backs fan">${backs}</span>
    </div>
    ${speech ? bubble(speech, isPerson) : allAnswers("besideOpponent", table)}
  </section>`;
}

/** A person's words are shown as typed. @type {(speech: string, isPerson: boolean) => unknown} */
const bubble = (speech, isPerson) =>
  html`<div class="bubble paper ${classes({ "from-person": isPerson })}" dir="auto">
    <span>${isPerson ? speech : withCards(speech)}</span>
  </div>`;
