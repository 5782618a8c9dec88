/** A row of overlapping cards in spaced groups. CSS squeezes it to fit. */

import { cardFace } from "../../lib/cards.js";
import { classes, html } from "../../lib/html.js";
import { byRank } from "../model/sorting.js";

/**
 * @param {Api.Card[][]} groups
 * @param {(card: Api.Card, ends: boolean) => unknown} slot renders a card, which may end its group
 */
export const cardRow = (groups, slot) =>
  html`<span class="row">
    ${groups.flatMap((group) => group.map((card) => slot(card, card === group.at(-1))))}
  </span>`;

/**
 * A hand laid on the table: melds, then deadwood. A screen reader needs lib/melds.js beside it.
 * @param {Api.Card[][]} melds
 * @param {Api.Card[]} deadwood
 * @param {Api.Card[]} [layoffs] those among them that are laid off
 */
export function laidOut(melds, deadwood, layoffs = []) {
  const groups = [...melds.map(byRank), deadwood].filter(({ length }) => length);
  return cardRow(groups, (card, ends) => {
    const flags = { ends, melded: !deadwood.includes(card), "laid-off": layoffs.includes(card) };
    const place = `--place: ${groups.flat().indexOf(card)}`;
    return html`<span class="slot ${classes(flags)}" .style=${place} aria-hidden="true"
      >${cardFace(card)}</span
    >`;
  });
}

/** A jack, a queen and a king, as decoration where there is no hand to show. */
export const courtCards = () =>
  html`<div class="court-cards">
    ${["Js", "Qh", "Kc"].map((card) => cardFace(card, { silent: true }))}
  </div>`;
