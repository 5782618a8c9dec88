/** What Hank thinks the other hand holds. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../../lib/i18n.js";
import { percent } from "../../../lib/percent.js";
import { smallCard, smallCards } from "./small-cards.js";

/** @import { LikelyCard, OtherHand } from "../../../net/types.js" */

/** @param {LikelyCard} likely */
const withOdds = ({ card, chance }) => html`<li>${smallCard(card)} ${percent(chance)}</li>`;

/** @param {OtherHand} other */
export function otherHand({ known, likely }) {
  const taken = html`<div>
    <p>${_("Known to be there")}</p>
    ${smallCards(known)}
  </div>`;
  const guessed = html`<div>
    <p>${_("Hank’s best guesses")}</p>
    <ul class="likely-cards">
      ${likely.map(withOdds)}
    </ul>
  </div>`;
  const unknown = html`<p>${_("No card is known to be there, and none stands out as likely.")}</p>`;
  return html`<div class="other-hand">
    <h3>${_("The other hand")}</h3>
    ${known.length ? taken : nothing} ${likely.length ? guessed : nothing}
    ${known.length || likely.length ? nothing : unknown}
  </div>`;
}
