import { cardBack } from "../lib/cards.js";
import { html, nothing } from "../lib/html.js";

/**
 * An empty state or an error, in place of the page's content.
 * @param {string} title
 * @param {string} text
 * @param {unknown} [actions]
 */
export const notice = (title, text, actions) =>
  html`<section class="paper sheet notice">
    <span class="spread">${cardBack()}${cardBack()}${cardBack()}</span>
    <h2>${title}</h2>
    <p>${text}</p>
    ${actions ? html`<p class="actions">${actions}</p>` : nothing}
  </section>`;
