/** What a touch on the table means. The view's `legal` decides; this only finds the words. */

import { pretty } from "../../lib/cards.js";
import { get } from "../../net/api.js";
import { opponentName } from "../model/sentences.js";
import { explain, state, update } from "../model/state.js";
import { ask } from "../widgets/dialog.js";
import { send } from "./seat.js";

/** @import { Card, Table } from "../../net/types.js" */
/** @import { Intent } from "../model/coach.js" */

const shown = () => /** @type {Table} */ (state.table);

/** @param {string} move */
export const isLegal = (move) => shown().view.legal.includes(move);

/** The cards that the player may knock with, least deadwood first. */
export const knockCards = () =>
  shown()
    .view.cards.filter((card) => isLegal(`knock ${card}`))
    .sort((a, b) => leaves(a) - leaves(b));

/** The card that Knock would put face down. @returns {Card | undefined} */
export const knockCard = () => state.lifted ?? knockCards()[0];

/** The deadwood that throwing this card would leave. @param {Card} card */
export const leaves = (card) => shown().hand.after?.[card] ?? shown().hand.count;

/** The first touch lifts a card, and the second lets it go. @param {Card} card */
export function touchCard(card) {
  if (state.lifted === card) discard(card);
  else if (allowed({ lift: card }, `discard ${card}`)) update({ lifted: card, word: null });
}

export const lower = () => update({ lifted: null, word: null });

/** @param {string} move */
export async function make(move) {
  if (allowed({ move }, move.split(" /")[0])) await send(move);
}

export const touchPile = () => (state.lifted ? discard(state.lifted) : make("take"));

/** @param {Card | null} card */
export async function discard(card) {
  const move = `discard ${card}`;
  if (!card) return update({ word: whyNot("discard") });
  if (!allowed({ move }, move)) return;
  if (leaves(card) > 0 || !isLegal(`knock ${card}`)) return send(move);
  const { version } = shown();
  /** @param {string} choice */
  const choose = (choice) => () => shown().version === version && make(choice);
  ask("That would be gin", `Without the ${pretty(card)}, every card of yours is in a meld.`, [
    { label: "Go gin", press: choose(`knock ${card}`) },
    { label: "Discard anyway", press: () => shown().version === version && send(move) },
  ]);
}

export const knock = () => make(`knock ${knockCard()}`);

export async function askForHint() {
  const { id, version, view } = shown();
  if (!view.legal.length) return update({ word: whyNot("hint") });
  if (state.hint) return update({ hint: null });
  const hint = await get(`/tables/${id}/hint`).catch(explain);
  if (hint && shown().id === id && shown().version === version) update({ hint, word: null });
}

/**
 * @param {Intent} intent
 * @param {string} move the move that it is, or leads to
 */
function allowed(intent, move) {
  const veto = state.coach?.veto(intent, { table: shown(), lifted: state.lifted });
  const word = veto ?? (isLegal(move) ? null : whyNot(move));
  if (word) update({ word });
  return !word;
}

/** @param {string} move */
function whyNot(move) {
  const { legal, knock_limit: limit, turn } = shown().view;
  const [action, card] = move.split(" ");
  if (turn === null) return "The hand is over.";
  if (!legal.length) return `Wait: it’s ${opponentName(shown())}’s turn.`;
  if (isLegal("pass")) return "First take the up-card, or pass.";
  if (isLegal("take")) return "First draw from either pile.";
  if (isLegal("draw")) return "You both passed, so draw from the stock.";
  if (action === "draw" || action === "take") return "You have drawn. Now discard.";
  if (!card) return "First choose a card.";
  if (!isLegal(`discard ${card}`)) return "You just took that card.";
  return `That leaves ${leaves(card)}. A knock needs ${limit ? `${limit} or less` : "gin"}.`;
}
