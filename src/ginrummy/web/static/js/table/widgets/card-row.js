/** A row of overlapping cards in spaced groups. CSS squeezes it to fit. */

import { html } from "../../../vendor/lit-html.js";
import { cardFace } from "../../lib/cards.js";
import { byRank } from "../model/sorting.js";

/** @import { Card } from "../../net/types.js" */

/** The classes that are on. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/**
 * @param {Card[][]} groups
 * @param {(card: Card, ends: boolean) => unknown} slot draws a card, which may end its group
 */
export const row = (groups, slot) =>
  html`<span class="row">
    ${groups.flatMap((group) => group.map((card) => slot(card, card === group.at(-1))))}
  </span>`;

/**
 * A hand laid on the table: melds, then deadwood.
 * @param {Card[][]} melds
 * @param {Card[]} deadwood
 * @param {Card[]} [layoffs] those among them that are laid off
 */
export function laidOut(melds, deadwood, layoffs = []) {
  const groups = [...melds.map(byRank), deadwood].filter(({ length }) => length);
  return row(groups, (card, ends) => {
    const flags = { ends, melded: !deadwood.includes(card), "laid-off": layoffs.includes(card) };
    const opens = groups.some(([first]) => first === card);
    const heading = flags.melded ? "Meld:" : "Deadwood:";
    const label = `${opens ? heading : ""}${flags["laid-off"] ? " laid off," : ""}`;
    return html`<span class="slot ${classes(flags)}"
      ><span class="spoken">${label}</span>${cardFace(card)}</span
    >`;
  });
}
