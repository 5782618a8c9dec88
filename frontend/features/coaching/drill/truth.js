/** The answer to a drill: each card's truth beside Hank's odds, and the other hand face up. */

import { pretty, withCards } from "../../../lib/cards.js";
import { button, dataTable, definitions, html, nothing, tableRow } from "../../../lib/html.js";
import { _, percent } from "../../../lib/i18n.js";
import { smallCard } from "../advice/comparison.js";
import { inMelds } from "./question.js";

/** @import { Attempt } from "./drill.page.js" */

/** How it turned out, which a right answer can't promise. @type {(attempt: Attempt, verdict: Api.DrillVerdict) => unknown} */
function outcome({ drill, marked }, { cards }) {
  const found = cards.filter(({ card, truth }) => truth && marked.includes(card)).length;
  if (drill.kind === "hold") {
    const hanks = cards.slice(0, drill.to_mark).filter(({ truth }) => truth).length;
    return _("Your opponent held {found} of your three, and {hanks} of Hank’s.", { found, hanks });
  }
  const card = pretty(marked[0]);
  return withCards(
    found
      ? _("The {card} would have melded in the other hand.", { card })
      : _("The {card} would not have melded in the other hand.", { card }),
  );
}

/** @type {(attempt: Attempt, verdict: Api.DrillVerdict, next: () => unknown) => unknown} */
export function truthSheet(attempt, verdict, next) {
  const { drill, marked, problem } = attempt;
  const isHold = drill.kind === "hold";
  const wrong = isHold ? _("Other cards were likelier") : _("There was a safer throw");
  const [yes, no] = isHold ? [_("Held"), _("Not held")] : [_("Would meld"), _("Would not meld")];
  const headings = html`<th scope="col">${_("Card")}</th>
    <th scope="col">${_("Hank’s odds")}</th>
    <th scope="col">${_("In fact")}</th>`;
  const own = html`<span class="tag">${_("Your choice")}</span>`;
  const rows = verdict.cards.map(({ card, chance, truth }) =>
    tableRow(
      html`<span class="marked-card"
        >${smallCard(card)} ${marked.includes(card) ? own : nothing}</span
      >`,
      [percent(chance), truth ? html`<b>${yes}</b>` : no],
    ),
  );
  return html`<section class="paper sheet truth" data-right=${verdict.right}>
    <h2 id="verdict" tabindex="-1">${verdict.right ? _("Well read!") : wrong}</h2>
    <p>${outcome(attempt, verdict)}</p>
    ${definitions([[_("The other hand"), inMelds(verdict.other_hand)]])}
    <p class="actions">${button(_("Next hand"), next, { kind: "primary" })}</p>
    <p class="problem" role="alert">${problem || nothing}</p>
    ${dataTable("data-table", { headings, rows })}
    <p class="quiet small">
      ${_("Hank’s odds use no hidden card. Your answer is judged by them, and not by how it turned out.")}
    </p>
  </section>`;
}
