/** The opponent: their picture, their name, the backs of their cards, and what they say. */

import { cardBack, withCards } from "../../lib/cards.js";
import { allAnswers } from "../../lib/hooks.js";
import { classes, html, kindLabel, nothing } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { hankAtLevel, levelName } from "../../lib/labels.js";
import { openMenu } from "../dialogs/on-demand.js";
import { opponentHolds } from "../model/history.js";
import { kindOf } from "../model/state.js";
import { avatar, hankMood } from "../widgets/hank-face.js";
import { icon } from "../widgets/icons.js";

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
  const picture = avatar(player, hankMood(table));
  // The daily deal, the tutorial and a practice hand each come with their level.
  const level = setup.allows.includes("rematch") && setup.level;
  const flags = {
    speaking: speech,
    moving: view.turn === 1 - view.seat,
    away: isPerson && !player.here,
  };
  return html`<section class="opponent ${classes(flags)}" aria-label=${_("Opponent")}>
    ${level ? levelButton(level, picture) : picture}
    <div class="seat">
      ${level ? nameAndLevel(player.name, level) : nameLine(table, player)}
      <span class="backs fan">${backs}</span>
    </div>
    ${speech ? bubble(speech, isPerson) : allAnswers("besideOpponent", table)}
  </section>`;
}

/** @type {(level: string, picture: unknown) => unknown} */
const levelButton = (level, picture) =>
  html`<button
    id="hank"
    class="hank"
    data-key="level"
    aria-label=${_("{hank}: change his level", { hank: hankAtLevel(level) })}
    aria-haspopup="dialog"
    @click=${() => openMenu("level")}
  >
    ${picture}${icon("open")}
  </button>`;

/** As its label, this is a part of that button. @type {(name: string, level: string) => unknown} */
const nameAndLevel = (name, level) =>
  html`<label class="name" for="hank">
    <b translate="no">${name}</b> <small class="level">${levelName(level)}${icon("open")}</small>
  </label>`;

/** @type {(table: Api.Table, player: Api.Seated) => unknown} */
function nameLine(table, { id, name, kind, here }) {
  const { opponent, level, practice } = table.setup;
  const isPerson = opponent === "person";
  const presence = here ? pgettext("presence", "here") : pgettext("presence", "away");
  const caption =
    kindOf(table).caption ?? (level && practice !== "tutorial" ? levelName(level) : "");
  return html`<div class="name">
    <b dir="auto" translate="no">${name}</b>${isPerson && id ? kindLabel(name, kind) : nothing}
    ${isPerson ? html`<small class="presence">${presence}</small>` : html`<small>${caption}</small>`}
  </div>`;
}

/** A person's words are shown as typed. @type {(speech: string, isPerson: boolean) => unknown} */
const bubble = (speech, isPerson) =>
  html`<div class="bubble paper ${classes({ "from-person": isPerson })}" dir="auto">
    <span>${isPerson ? speech : withCards(speech)}</span>
  </div>`;
