/** Turns a touch on a card, a pile or a button into a move, or says why it can't be one. */

import { pretty } from "../../lib/cards.js";
import { firstAnswer } from "../../lib/hooks.js";
import { _ } from "../../lib/i18n.js";
import { withLayout, withoutLayout } from "../../lib/played-moves.js";
import { progress } from "../model/history.js";
import { isGinWith, isLegal, knockCard } from "../model/legal-moves.js";
import { runAction, shownTable, state, update } from "../model/state.js";
import { whyNot } from "../text/turn.js";
import { askAboutMove } from "../widgets/dialog.js";
import { afterPendingMove, postMove, sendMove } from "./seat.js";

/** @import { Intent } from "../tutorial/coach.js" */

/** The first touch lifts a card, and the second discards it. @param {Api.Card} card */
export function touchCard(card) {
  // A quick player chooses the discard before the server has confirmed the draw.
  if (state.pendingMove) afterPendingMove(() => touchCard(card));
  else if (state.lifted === card) discard(card);
  else if (checkIntent({ lift: card }, `discard ${card}`)) {
    update({ lifted: card, errorText: null });
  }
}

export const lowerCard = () => update({ lifted: null, errorText: null });

/** @param {string} move */
export function makeMove(move) {
  if (checkIntent({ move }, withoutLayout(move))) offerMove(move);
}

export const touchPile = () => (state.lifted ? discard(state.lifted) : makeMove("take"));

/** @param {Api.Card | null} card */
export function discard(card) {
  if (state.pendingMove) return;
  const move = `discard ${card}`;
  if (!card) return update({ errorText: whyNot("discard") });
  if (!checkIntent({ move }, move)) return;
  if (!isGinWith(card)) return offerMove(move);
  const asked = progress(shownTable());
  const isUnchanged = () => progress(shownTable()) === asked;
  const text = _("Without the {card}, every card of yours is in a meld.", { card: pretty(card) });
  askAboutMove(_("That would be gin"), text, [
    { label: _("Go gin"), press: () => isUnchanged() && makeMove(`knock ${card}`) },
    { label: _("Discard anyway"), press: () => isUnchanged() && sendMove(move) },
  ]);
}

/** The hinted knock is made with the hint's melds. */
export function knock() {
  const move = `knock ${knockCard()}`;
  makeMove(withLayout(move, (move === state.hint?.move && state.hint.layout) || []));
}

/** From the latest table, since Hank's reply may not have been shown yet. */
export function undo() {
  if (state.pendingMove) afterPendingMove(undo);
  else runAction(() => postMove("undo"));
}

/**
 * Whether the coach and the rules allow it. If not, the player is told why.
 * @param {Intent} intent
 * @param {string} move the move that it is, or leads to
 */
function checkIntent(intent, move) {
  if (state.pendingMove) return false;
  const veto = state.coach?.veto(intent, { table: shownTable(), lifted: state.lifted });
  const errorText = veto ?? (isLegal(move) ? null : whyNot(move));
  if (errorText) update({ errorText });
  return !errorText;
}

/** Send it, unless a feature stops it first. @param {string} move */
const offerMove = (move) => sendMove(move, firstAnswer("moveCheck", shownTable(), move));
