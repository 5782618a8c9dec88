/** A hand in play: the piles, the deadwood count and the player's cards. */

import { cardBack, cardFace, cardName } from "../../lib/cards.js";
import { firstAnswer } from "../../lib/hooks.js";
import { classes, html, nothing } from "../../lib/html.js";
import { _, markup, ngettext, pgettext } from "../../lib/i18n.js";
import { spokenGroups } from "../../lib/melds.js";
import { playedMoves } from "../../lib/played-moves.js";
import { startTutorial } from "../actions/games.js";
import { makeMove, touchCard, touchPile, undo } from "../actions/moves.js";
import { openLayouts } from "../dialogs/layouts.js";
import { openThisHand } from "../dialogs/this-hand.js";
import { startDrag } from "../input/drag.js";
import { deadwoodAfter, isLegal, knockCard } from "../model/legal-moves.js";
import { offersTutorial } from "../model/newcomer.js";
import { FACE_DOWN } from "../model/pending-move.js";
import { handGroups, inTwoRows } from "../model/sorting.js";
import { runAction, state } from "../model/state.js";
import { cardRow } from "../widgets/card-row.js";
import { icon } from "../widgets/icons.js";
import { shape } from "./shape.js";

const USUAL_LIMIT = 10;
const LOW_STOCK = 6;

/** @type {(table: Api.Table, marks: string[]) => unknown} */
export function inPlay(table, marks) {
  const mayUndo = table.setup.allows.includes("hints") && !state.coach;
  return html`<div class="aside">${offerButton(table)} ${mayUndo ? addedButton() : nothing}</div>
    ${piles(table, marks)}
    <div class="tools">
      ${table.view.rules.look_back ? thisHandButton() : nothing}
      ${mayUndo ? undoButton(table) : nothing}
    </div>
    ${count(table, marks)} ${hand(table, marks)}`;
}

const thisHandButton = () =>
  html`<button class="tool" data-key="this-hand" @click=${openThisHand}>
    ${icon("cards")}${_("This hand")}
  </button>`;

/**
 * It keeps its place while it is hidden, so that nothing moves when it appears.
 * @param {Api.Table} table
 */
function undoButton({ view }) {
  // Hank's reply may have ended the hand before it has been shown.
  const isOffered = view.history.some(([seat]) => seat === view.seat) && !state.latest?.view.result;
  return html`<button
    class="tool undo ${classes({ absent: !isOffered })}"
    data-key=${isOffered ? "undo" : nothing}
    aria-disabled=${state.pendingMove?.isSlow || nothing}
    @click=${undo}
  >
    ${icon("undo")}<span>${_("Undo")}</span>
  </button>`;
}

/** @param {Api.Table} table */
function offerButton(table) {
  const card = knockCard();
  const layouts = card && !state.coach && table.hand.layouts?.[card];
  if (layouts) {
    return tool("aside", { label: _("Other melds"), press: () => openLayouts(card, layouts) });
  }
  const learn = { label: _("Learn to play"), press: () => runAction(startTutorial) };
  return tool("aside", offersTutorial(table) ? learn : undefined);
}

const addedButton = () => tool("added", firstAnswer("pileButton"));

/**
 * With nothing to offer it keeps its place, as Undo does.
 * @type {(key: string, offer?: { label: string, press: () => unknown }) => unknown}
 */
const tool = (key, offer) =>
  offer
    ? html`<button class="tool" data-key=${key} @click=${offer.press}>${offer.label}</button>`
    : html`<span class="tool absent"></span>`;

/** The action of the move that the server has yet to confirm, if there is one. */
const pendingAction = () => state.pendingMove?.move.split(" ")[0] ?? "";

/** Whether the server is slow to confirm one of these. @param {string[]} actions */
const isUnconfirmed = (...actions) =>
  state.pendingMove?.isSlow && actions.includes(pendingAction());

/** @type {(table: Api.Table, marks: string[]) => unknown} */
function piles({ view }, marks) {
  const top = view.discards.at(-1);
  const last = playedMoves(view).at(-1);
  const isLow = view.upcard !== null && view.stock <= LOW_STOCK;
  const [mayDraw, mayTake] = [isLegal("draw"), isLegal("take")];
  const isGuided = marks.length > 0 || state.coach !== null;
  const stockLabel = isLow
    ? ngettext("Stock, only {count} left", "Stock, only {count} left", view.stock)
    : ngettext("Stock, {count} left", "Stock, {count} left", view.stock);
  const stockLeft = isLow
    ? ngettext("Only {count}\u00a0left", "Only {count}\u00a0left", view.stock)
    : ngettext("{count}\u00a0left", "{count}\u00a0left", view.stock);
  const pileLabel = top
    ? _("Discard pile, {card}", { card: cardName(top) })
    : _("Discard pile, empty");
  return html`<div class="piles">
    <button
      class="stock ${classes({ available: mayDraw && !isGuided, marked: marks.includes("stock"), low: isLow })}"
      data-key="stock"
      aria-label=${view.upcard ? stockLabel : _("Stock")}
      aria-disabled=${!mayDraw}
      @click=${() => makeMove("draw")}
    >
      ${cardBack()}${view.upcard ? html`<b class="left">${stockLeft}</b>` : ""}
    </button>
    <button
      class="pile ${classes({ available: mayTake && !isGuided, marked: marks.includes("pile"), unconfirmed: isUnconfirmed("discard", "knock") })}"
      data-key="pile"
      aria-label=${pileLabel}
      aria-disabled=${!mayTake && !state.lifted}
      @click=${touchPile}
    >
      ${view.discards.slice(-2).map((card) => cardFace(card, { silent: true }))}
      ${last?.action === "knock" ? html`<span class="card back" data-card=${last.card ?? "knock"}></span>` : ""}
    </button>
  </div>`;
}

/** @type {(table: Api.Table, marks: string[]) => unknown} */
function count({ hand: { count: now }, view }, marks) {
  const { lifted } = state;
  const limit = view.knock_limit;
  return html`<p class="count">
    <span class="deadwood ${classes({ marked: marks.includes("deadwood") })}">
      ${view.upcard ? deadwoodText(now, lifted) : ""}
    </span>
    ${limit === USUAL_LIMIT ? "" : html`<span class="hand-rule">${limit ? _("Knock at {limit}", { limit }) : _("Gin only")}</span>`}
    ${view.doubled ? html`<span class="hand-rule">${_("Doubled")}</span>` : ""}
  </p>`;
}

/** @type {(now: number, lifted: Api.Card | null) => unknown} */
function deadwoodText(now, lifted) {
  if (!lifted) return markup("Deadwood {now}", { now: html`<b>${now}</b>` });
  // Translators: the words in <arrow> are for screen readers. Others see an arrow.
  return markup("Deadwood {now}<arrow>would become</arrow> {after}", {
    now,
    after: html`<b>${deadwoodAfter(lifted)}</b>`,
    arrow: (/** @type {unknown} */ text) =>
      html`${icon("becomes")}<span class="spoken">${text}</span>`,
  });
}

/** @type {(isMelded: boolean, isDrawn: boolean) => string} */
function cardDescription(isMelded, isDrawn) {
  if (isDrawn) return isMelded ? _("just drawn, in a meld") : _("just drawn, deadwood");
  return isMelded ? _("in a meld") : _("deadwood");
}

/** @type {(table: Api.Table, marks: string[]) => unknown} */
function hand(table, marks) {
  const groups = handGroups(table);
  const { cards } = table.view;
  // A meld that a pending discard has broken keeps its place, but not its mark.
  const melds = (state.pendingMove?.table ?? table).hand.melds.filter((meld) =>
    meld.every((card) => cards.includes(card)),
  );

  /** @type {(card: Api.Card, ends: boolean) => unknown} */
  function slot(card, ends) {
    const [melded, drawn] = [melds.flat().includes(card), card === table.view.drawn];
    const unconfirmed = (drawn || card === FACE_DOWN) && isUnconfirmed("draw", "take");
    if (card === FACE_DOWN) {
      return html`<span class="slot ${classes({ ends, unconfirmed })}">
        <span class="card back" data-card=${FACE_DOWN}></span>
      </span>`;
    }
    return html`<button
      class="slot ${classes({ ends, melded, drawn, unconfirmed, marked: marks.includes(card) })}"
      data-key=${card}
      aria-label=${cardName(card)}
      aria-description=${cardDescription(melded, drawn)}
      data-badge=${drawn ? pgettext("on the card just drawn", "new") : nothing}
      aria-pressed=${card === state.lifted}
      @click=${() => touchCard(card)}
    >
      ${cardFace(card, { silent: true })}
    </button>`;
  }

  const rows = shape.isPortrait ? inTwoRows(groups, table.hand.melds, shape.isRoomy) : [groups];
  // Until the server says where a new card belongs, it ends the shorter row, so no other moves far.
  const arriving =
    pendingAction() === "draw" ? FACE_DOWN : cards.find((card) => !groups.flat().includes(card));
  if (arriving) {
    const shorter = rows.reduce((a, b) => (a.flat().length < b.flat().length ? a : b));
    shorter.push([...(shorter.pop() ?? []), arriving]);
  }
  return html`<div class="hand" role="group" aria-label=${_("Your hand")} @pointerdown=${startDrag}>
    ${melds.length ? spokenGroups({ melds }) : nothing} ${rows.map((each) => cardRow(each, slot))}
  </div>`;
}
