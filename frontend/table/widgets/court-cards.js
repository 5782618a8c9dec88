/** A jack, a queen and a king, as decoration where there is no hand to show. */

import { html } from "../../vendor/lit-html.js";
import { cardFace } from "../../lib/cards.js";

export const courtCards = () =>
  html`<div class="court-cards">
    ${["Js", "Qh", "Kc"].map((card) => cardFace(card, { silent: true }))}
  </div>`;
