/** Cards cropped to their indices, so that many fit in a narrow column and still read. */

import { html } from "../../../vendor/lit-html.js";
import { cardFace } from "../../../lib/cards.js";

/** @import { Card } from "../../../net/types.js" */

/** @param {Card} card */
export const smallCard = (card) => html`<span class="small-card">${cardFace(card)}</span>`;

/** @param {Card[]} cards */
export const smallCards = (cards) => html`<span class="small-cards">${cards.map(smallCard)}</span>`;
