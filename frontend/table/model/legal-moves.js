/** What the player may do at the table as shown. The server lists the legal moves. */

import { shownTable, state } from "./state.js";

/** @param {string} move */
export const isLegal = (move) => shownTable().view.legal.includes(move);

/** The cards that the player may knock with, least deadwood first. */
export const knockCards = () =>
  shownTable()
    .view.cards.filter((card) => isLegal(`knock ${card}`))
    .sort((a, b) => deadwoodAfter(a) - deadwoodAfter(b));

/** The card that the hint would throw, if there is one. @returns {Api.Card | null} */
const hintedCard = () => state.hint?.move.split(" ")[1] ?? null;

/** The one card that stands above the others, which is the one that the buttons play. */
export const raisedCard = () => state.lifted ?? hintedCard();

/** The card that Knock would put face down. @returns {Api.Card | undefined} */
export const knockCard = () => raisedCard() ?? knockCards()[0];

/** The deadwood that discarding this card would leave. @param {Api.Card} card */
export const deadwoodAfter = (card) => shownTable().hand.after?.[card] ?? shownTable().hand.count;

/** @param {Api.Card} card */
export const isGinWith = (card) => isLegal(`knock ${card}`) && deadwoodAfter(card) === 0;

/** Whether another card would give gin, and this one would not. @param {Api.Card} card */
export const forgoesGin = (card) => !isGinWith(card) && knockCards().some(isGinWith);
