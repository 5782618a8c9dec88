/** Hollywood's three games in brief, for where the whole sheet has no room. */

import { html, tableRow } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { gameName } from "../../lib/labels.js";
import { wonMark } from "../../widgets/score-sheet.js";

/** An ended game has its totals, and any other its scores. @type {(games: Api.Column[], view: Api.View) => unknown[]} */
export const gameRows = (games, { seat, final: end }) =>
  games.map(({ scores, final }, place) =>
    tableRow(
      html`${gameName(place)} ${end && !final ? html`<i class="quiet">${_("unfinished")}</i>` : ""}`,
      [seat, 1 - seat].map((each) => [
        each === final?.winner ? html`${wonMark()} ` : "",
        (final?.totals ?? scores)[each],
      ]),
    ),
  );
