/** The sentences of a hand in play. Cards are written "9♣", for `withCards` and `aloud`. */

import { pretty } from "../../lib/cards.js";
import { _, percent } from "../../lib/i18n.js";
import { opponentName } from "../../lib/names.js";
import { playedMoves } from "../../lib/played-moves.js";
import { deadwoodAfter, forgoesGin, isGinWith, isLegal, knockCards } from "../model/legal-moves.js";
import { shownTable } from "../model/state.js";

/** @import { PlayedMove } from "../../lib/played-moves.js" */

const DEAD_STOCK = 2;

/** "Hank took the 9♣." @param {Api.Table} table */
export function whatHappened(table) {
  const { view } = table;
  const name = opponentName(table);
  const [last, previous] = playedMoves(view).reverse();
  if (!last) return view.dealer === view.seat ? _("You dealt.") : _("{name} dealt.", { name });
  return last.seat === view.seat ? yourMove(last, view.drawn) : theirMove(name, last, previous);
}

/** A take or a discard always shows its card. @param {PlayedMove} move */
const cardOf = (move) => pretty(/** @type {Api.Card} */ (move.card));

/** @type {(move: PlayedMove, drawn: Api.Card | null) => string} */
function yourMove(move, drawn) {
  switch (move.action) {
    case "pass":
      return _("You passed.");
    case "draw":
      // Translators: here and elsewhere, {card} is shown as a small card, such as 9♣.
      if (drawn) return _("You drew the {card}.", { card: pretty(drawn) });
      return _("You drew a card.");
    case "take":
      return _("You took the {card}.", { card: cardOf(move) });
    case "discard":
      return _("You discarded the {card}.", { card: cardOf(move) });
    case "knock":
      return _("You knocked.");
    default:
      return _("You made big gin.");
  }
}

/** @type {(name: string, move: PlayedMove, previous: PlayedMove) => string} */
function theirMove(name, move, previous) {
  switch (move.action) {
    case "pass":
      return _("{name} passed.", { name });
    case "draw":
      return _("{name} drew from the stock.", { name });
    case "take":
      return _("{name} took the {card}.", { name, card: cardOf(move) });
    case "discard": {
      const card = cardOf(move);
      if (previous.action !== "take") {
        return _("{name} drew, then discarded the {card}.", { name, card });
      }
      const taken = cardOf(previous);
      return _("{name} took the {taken}, then discarded the {card}.", { name, taken, card });
    }
    case "knock":
      return _("{name} knocked.", { name });
    default:
      return _("{name} made big gin.", { name });
  }
}

/** For when it may be taken. @param {Api.Table} table */
const topDiscard = ({ view }) => pretty(/** @type {Api.Card} */ (view.discards.at(-1)));

/** "Your turn to draw." @type {(table: Api.Table, lifted: Api.Card | null) => string} */
export function whatNext(table, lifted) {
  const { legal, turn, seat, stock } = table.view;
  if (turn === null) return "";
  if (turn !== seat) return _("{name}’s turn.", { name: opponentName(table) });
  if (legal.includes("pass")) {
    return _("Your turn: take the {card} or pass.", { card: topDiscard(table) });
  }
  if (legal.includes("take")) return _("Your turn to draw.");
  if (legal.includes("draw")) return _("Your turn: draw from the stock.");
  if (legal.includes("big-gin")) return _("Your turn: you have big gin!");
  const isLastTurn = stock <= DEAD_STOCK;
  if (knockCards().length) return offerToKnock(lifted, isLastTurn);
  if (lifted) return _("Tap the {card} again to discard.", { card: pretty(lifted) });
  return isLastTurn ? _("Last turn to discard.") : _("Your turn to discard.");
}

/** @type {(lifted: Api.Card | null, isLastTurn: boolean) => string} */
function offerToKnock(lifted, isLastTurn) {
  const [best] = knockCards();
  const chosen = lifted ?? best;
  const cards = { card: pretty(chosen), best: pretty(best) };
  if (forgoesGin(chosen)) return _("Choose the {best} instead, and you have gin!", cards);
  if (!isLegal(`knock ${chosen}`)) {
    return _("Discard the {card}, or choose the {best} to knock.", cards);
  }
  if (isGinWith(chosen)) return _("Your turn: you have gin!");
  return isLastTurn
    ? _("Last turn: knock with the {card}, or discard.", cards)
    : _("You may knock with the {card}, or discard.", cards);
}

/**
 * A phone has room for one sentence beside a hint. "Why?" always has the chance of winning.
 * @type {(hint: Api.Hint, table: Api.Table) => string}
 */
export function besideHint({ move, chance }, table) {
  const { history, seat } = table.view;
  if (history.at(-1)?.[0] === 1 - seat) return whatHappened(table);
  if (move.startsWith("discard") && knockCards().length) return _("You may knock.");
  return _("Chance of winning: {percent}.", { percent: percent(chance) });
}

/** "Hint: discard the K♦." @type {(move: string, table: Api.Table) => string} */
export function hintText(move, table) {
  const [action, card] = move.split(" ");
  switch (action) {
    case "pass":
      return _("Hint: pass.");
    case "draw":
      return _("Hint: draw from the stock.");
    case "take":
      return _("Hint: take the {card}.", { card: topDiscard(table) });
    case "discard":
      return _("Hint: discard the {card}.", { card: pretty(card) });
    case "knock":
      return table.hand.after?.[card] === 0
        ? _("Hint: go gin, discarding the {card}.", { card: pretty(card) })
        : _("Hint: knock with the {card}.", { card: pretty(card) });
    default:
      return _("Hint: big gin.");
  }
}

/** Why a move is not legal at the table as shown. @param {string} move */
export function whyNot(move) {
  const table = shownTable();
  const { legal, knock_limit: limit, turn } = table.view;
  const [action, card] = move.split(" ");
  if (turn === null) return _("The hand is over.");
  if (!legal.length) return _("Wait: it’s {name}’s turn.", { name: opponentName(table) });
  if (isLegal("pass")) return _("First take the {card}, or pass.", { card: topDiscard(table) });
  if (isLegal("take")) return _("First draw from either pile.");
  if (isLegal("draw")) return _("You both passed, so draw from the stock.");
  if (action === "draw" || action === "take") return _("You have drawn. Now discard.");
  if (!card) return _("First choose a card.");
  if (!isLegal(`discard ${card}`)) return _("You just took that card.");
  const deadwood = deadwoodAfter(card);
  return limit
    ? _("That leaves {deadwood}. A knock needs {limit} or less.", { deadwood, limit })
    : _("That leaves {deadwood}. A knock needs gin.", { deadwood });
}
