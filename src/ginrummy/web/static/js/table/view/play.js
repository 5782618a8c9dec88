/** A hand in play: the piles, the deadwood count and the player's cards. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { cardBack, cardFace, cardName } from "../../lib/cards.js";
import { recall } from "../../lib/storage.js";
import { goTo, startTutorial } from "../actions/games.js";
import { isLegal, knockCard, leaves, make, touchCard, touchPile } from "../actions/moves.js";
import { openLayouts, openThisHand } from "../dialogs/this-hand.js";
import { startDrag } from "../input/drag.js";
import { steps } from "../model/history.js";
import { grouped, inTwoRows } from "../model/sorting.js";
import { attempt, state, update } from "../model/state.js";
import { classes, row } from "../widgets/card-row.js";
import { icon } from "../widgets/icons.js";

/** @import { Card, Table } from "../../net/types.js" */

const USUAL_LIMIT = 10;
const LOW_STOCK = 6;
const isPortrait = matchMedia("(orientation: portrait)");

// Safari tells of the resize first, while this still gives the old answer.
isPortrait.addEventListener("change", () => update());

/** @type {(table: Table, marks: string[]) => unknown} */
export const inPlay = (table, marks) =>
  html`<div class="aside">${aside(table)}</div>
    ${piles(table, marks)}
    <div class="tools">
      <button class="tool" data-key="this-hand" @click=${openThisHand}>
        ${icon("cards")}This hand
      </button>
    </div>
    ${count(table, marks)} ${hand(table, marks)}`;

/** The one thing on offer beside the piles, if any. @param {Table} table */
function aside({ hand: { layouts }, setup, sheet }) {
  const card = knockCard();
  const { meanwhile } = state;
  if (card && layouts?.[card] && !state.coach) {
    return tool("Other melds", () => openLayouts(card, layouts[card]));
  }
  if (meanwhile) {
    const isCalled = meanwhile.status === "playing";
    const go = () => attempt(() => goTo(meanwhile.id));
    return tool(isCalled ? "Your table is ready" : "Waiting for a player", go, isCalled);
  }
  const isNewcomer = !recall("tutorial-offered") && setup.opponent === "bot" && !sheet.length;
  return isNewcomer && !setup.practice
    ? tool("Learn to play", () => attempt(startTutorial))
    : nothing;
}

/** @type {(label: string, press: () => unknown, next?: boolean) => unknown} */
const tool = (label, press, next = false) =>
  html`<button class="tool ${classes({ next })}" data-key="aside" @click=${press}>
    ${label}
  </button>`;

/** @type {(table: Table, marks: string[]) => unknown} */
function piles({ view }, marks) {
  const top = view.discards.at(-1);
  const last = steps(view).at(-1);
  const isLow = view.stock <= LOW_STOCK;
  const [mayDraw, mayTake] = [isLegal("draw"), isLegal("take")];
  const isGuided = marks.length > 0 || state.coach !== null;
  return html`<div class="piles">
    <button
      class="stock ${classes({ open: mayDraw && !isGuided, marked: marks.includes("stock"), low: isLow })}"
      data-key="stock"
      aria-label="Stock, ${isLow ? "only " : ""}${view.stock} left"
      aria-disabled=${!mayDraw}
      @click=${() => make("draw")}
    >
      ${cardBack()}<b class="left">${isLow ? "Only " : ""}${view.stock}&nbsp;left</b>
    </button>
    <button
      class="pile ${classes({ open: mayTake && !isGuided, marked: marks.includes("pile") })}"
      data-key="pile"
      aria-label="Discard pile, ${top ? cardName(top) : "empty"}"
      aria-disabled=${!mayTake && !state.lifted}
      @click=${touchPile}
    >
      ${view.discards.slice(-2).map((card) => cardFace(card, { silent: true }))}
      ${last?.action === "knock" ? html`<span class="card back" data-card=${last.card ?? "knock"}></span>` : ""}
    </button>
  </div>`;
}

/** @type {(table: Table, marks: string[]) => unknown} */
function count({ hand: { count: now }, view }, marks) {
  const { lifted } = state;
  const limit = view.knock_limit;
  return html`<p class="count">
    <span class="deadwood ${classes({ marked: marks.includes("deadwood") })}">
      Deadwood
      ${lifted ? html`${now}${icon("becomes")}<span class="spoken">would become</span>` : ""}
      <b>${lifted ? leaves(lifted) : now}</b>
    </span>
    ${limit === USUAL_LIMIT ? "" : html`<span class="term">${limit ? `Knock at ${limit}` : "Gin only"}</span>`}
    ${view.doubled ? html`<span class="term">Doubled</span>` : ""}
  </p>`;
}

/** @type {(table: Table, marks: string[]) => unknown} */
function hand(table, marks) {
  const groups = grouped(table);
  const { melds } = table.hand;

  /** @type {(card: Card, ends: boolean) => unknown} */
  function slot(card, ends) {
    const [melded, drawn] = [melds.flat().includes(card), card === table.view.drawn];
    const about = [drawn && "just drawn", melded ? "in a meld" : "deadwood"].filter(Boolean);
    return html`<button
      class="slot ${classes({ ends, melded, drawn, marked: marks.includes(card) })}"
      data-key=${card}
      aria-label=${cardName(card)}
      aria-description=${about.join(", ")}
      aria-pressed=${card === state.lifted}
      @click=${() => touchCard(card)}
    >
      ${cardFace(card, { silent: true })}
    </button>`;
  }

  const rows = isPortrait.matches ? inTwoRows(groups, melds) : [groups];
  return html`<div class="hand" role="group" aria-label="Your hand" @pointerdown=${startDrag}>
    ${rows.map((each) => row(each, slot))}
  </div>`;
}
