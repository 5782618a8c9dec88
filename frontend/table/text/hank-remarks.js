/** What Hank says. He speaks of the cards only once a hand is over, so he gives nothing away. */

import { _ } from "../../lib/i18n.js";
import { dealNumber } from "../model/history.js";
import { state } from "../model/state.js";

/** @import { Table } from "../../net/types.js" */

/** @type {Record<string, string[]>} */
const REMARKS = {
  "won knock": [_("That will do for me."), _("I’ll take those."), _("A small step.")],
  "lost knock": [_("Nicely timed."), _("You caught me there."), _("I needed one more turn.")],
  "won undercut": [_("I was lying low."), _("Sorry, I had that covered.")],
  "lost undercut": [_("Ouch. Well defended."), _("I walked right into that.")],
  "won gin": [_("It all came together."), _("That was worth the wait.")],
  "lost gin": [_("Lovely hand."), _("Gin! Hats off to you.")],
  "won big-gin": [_("All eleven. I don’t see that often.")],
  "lost big-gin": [_("All eleven! One for the scrapbook.")],
  "lost void": [_("Neither of us blinked."), _("Let’s have fresh cards.")],
  "won game": [_("Thanks for the game. Another?")],
  "lost game": [_("Well played. Shall we go again?")],
};

/** @param {Table} table */
export const hankRemark = (table) =>
  isLastMoveUnchecked(table)
    ? _("The tutor gave no answer, so your last move was not checked.")
    : remarkOnEnding(table);

/** @param {Table} table */
function isLastMoveUnchecked(table) {
  const before = state.unchecked;
  const { history, seat, final } = table.view;
  if (!before || final?.reason === "resigned") return false;
  if (dealNumber(before) !== dealNumber(table) || before.undos !== table.undos) return false;
  return history.map(([mover]) => mover).lastIndexOf(seat) === before.view.history.length;
}

/** @param {Table} table */
function remarkOnEnding({ view: { result, final, seat }, sheet, setup }) {
  const ending = final ?? result;
  if (!ending || setup.practice) return null;
  if (final && setup.daily) return _("Thanks for the game. There’s a new deal every day.");
  const outcome = ending.winner === 1 - seat ? "won" : "lost";
  const remarks = REMARKS[`${outcome} ${final ? "game" : result?.kind}`];
  return remarks[sheet.length % remarks.length];
}
