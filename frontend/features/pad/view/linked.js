/** Where a linked game came from, the offer to send its result, and the games that were put aside. */

import { button, html, link, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { bothNames, isolate } from "../../../lib/names.js";
import { switchTo } from "../model/actions.js";
import { resultOf, sendResult } from "../model/linked.js";
import { finalOf } from "../model/scoring.js";
import { SITE } from "../model/state.js";
import { pad } from "../model/store.js";

/** @import { Game } from "../model/format.js" */

/** @param {Game} game */
export function offerToSend(game) {
  const [{ origin }, final] = [game, finalOf(game)];
  if (!origin || !final || SITE.isCopy) return nothing;
  const result = resultOf(game, final.winner);
  const { winner, points } = result;
  const said = _("{name} won, {won} to {lost}.", {
    name: isolate(origin.names[winner]),
    won: points[winner],
    lost: points[1 - winner],
  });
  return html`<section class="paper sheet with-actions">
    <p>${said} ${_("These points leave out the bonuses for the game.")}</p>
    ${button(_("Send the result"), () => sendResult(origin, result), { kind: "primary" })}
  </section>`;
}

/** @param {Game} game */
export const wayHome = ({ origin }) =>
  origin ? link(origin.home.href, origin.home.label, "button") : nothing;

export const gamesAside = () =>
  pad.aside?.map(
    (game) =>
      html`<div class="aside">
        <p>${_("The game of {names} has been put aside.", { names: bothNames(game.names) })}</p>
        ${button(_("Go back to it"), () => switchTo(game))}
      </div>`,
  );
