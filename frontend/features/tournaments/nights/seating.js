/** Who sits where in a round, with the results so far: for a phone, a television and paper. */

import { button, classes, dataTable, html, nothing } from "../../../lib/html.js";
import { _, pgettext } from "../../../lib/i18n.js";
import { hasUncountedGames, isOrganiser, isOwn, nameOf } from "../state.js";
import { hasPoints } from "./results.js";
import { enterResults } from "./round-form.js";

/** @type {(pairing: Api.Pairing, seat: number) => unknown} */
function player({ players, winner }, seat) {
  const id = players[seat];
  return html`<td class=${classes({ seated: true, won: id === winner })}>
    <span class=${classes({ own: isOwn(id) })} translate="no">${nameOf(id)}</span>
    ${id === winner ? html`<span role="img" aria-label=${_("Won")}>✓</span>` : nothing}
  </td>`;
}

/** @param {Api.Pairing} pairing */
function scores(pairing) {
  const { outcome, winner, points, disputed } = pairing;
  if (hasPoints(pairing)) return points.map((each) => html`<td class="score">${each}</td>`);
  const note = disputed
    ? _("Disputed")
    : outcome === "called-off"
      ? _("Called off")
      : outcome && !winner && _("Both lose");
  return note
    ? html`<td colspan="2" class="note ${disputed ? "problem" : "quiet"}">${note}</td>`
    : points.map(() => html`<td class="score"></td>`);
}

/** @param {Api.Pairing} pairing */
const row = (pairing) =>
  pairing.outcome === "bye"
    ? html`<tr>
        <td></td>
        ${player(pairing, 0)}
        <td colspan="3" class="quiet">
          ${hasUncountedGames() ? _("No opponent") : _("A bye, which counts as a win")}
        </td>
      </tr>`
    : html`<tr class=${classes({ disputed: pairing.disputed })}>
        <th scope="row">${pairing.board}</th>
        ${player(pairing, 0)} ${scores(pairing)} ${player(pairing, 1)}
      </tr>`;

/** @type {(number: number, pairings: Api.Pairing[]) => unknown} */
export function seating(number, pairings) {
  const headings = html`<th scope="col">${pgettext("its number in a room", "Table")}</th>
    <th scope="col">${_("Player")}</th>
    <th scope="col" colspan="2">${_("Points")}</th>
    <th scope="col">${_("Player")}</th>`;
  const mayEnter = isOrganiser() && pairings.some(({ settable }) => settable);
  const isComplete = pairings.every(({ outcome }) => outcome);
  const enter = isComplete
    ? button(_("Correct results"), () => enterResults(number))
    : button(_("Enter results"), () => enterResults(number), { kind: "primary" });
  return html`<p class="actions close-up">
      ${mayEnter ? enter : nothing} ${button(_("Print"), () => print())}
    </p>
    ${dataTable("seating", { headings, rows: pairings.map(row) })}`;
}
