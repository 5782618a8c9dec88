/** Both hands of a showdown, as the engine has laid them out. */

import { fan } from "../../../lib/cards.js";
import { definitions, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { meldInWords } from "../../../lib/melds.js";
import { outcome } from "./words.js";

/** @type {(result: Api.Result, names: string[]) => unknown} the knocker's name is first */
export function laidOut(result, names) {
  const notes = [
    result.bonus && _("with a bonus of {points}", { points: result.bonus }),
    result.doubled && _("Doubled"),
  ].filter(Boolean);
  return html`<p class="verdict" role="status">
      <b>${outcome(result, names)}</b>
      ${notes.length ? html`<small>${notes.join(" · ")}</small>` : nothing}
    </p>
    ${names.map(
      (name, seat) =>
        html`<h3 translate="no"><bdi>${name}</bdi></h3>
          ${definitions(groupsOf(result, seat), "laid-out large-print")}`,
    )}`;
}

/** @type {(result: Api.Result, seat: number) => unknown[][]} */
function groupsOf({ melds, unmelded, deadwood, layoffs, knocker }, seat) {
  const count = _("Deadwood {points}", { points: deadwood[seat] });
  return [
    ...(melds[seat].length ? [[_("Melds"), melds[seat].map(meld)]] : []),
    ...(seat !== knocker && layoffs.length ? [[_("Laid off"), fan(layoffs)]] : []),
    [count, unmelded[seat].length ? fan(unmelded[seat]) : "–"],
  ];
}

/** @param {Api.Card[]} cards */
const meld = (cards) =>
  html`<span role="img" aria-label=${meldInWords(cards)}>${fan(cards)}</span>`;
