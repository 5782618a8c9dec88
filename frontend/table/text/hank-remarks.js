/** What Hank says. He speaks of the cards only once a hand is over, so he gives nothing away. */

import { firstAnswer } from "../../lib/hooks.js";
import { _ } from "../../lib/i18n.js";
import { beforeTally, endingStep } from "../model/ending.js";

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

/** @param {Api.Table} table */
export function hankRemark(table) {
  const shown = endingStep(table) === "showdown" ? beforeTally(table) : table;
  return firstAnswer("remark", shown) ?? remarkOnEnding(shown);
}

/** @param {Api.Table} table */
function remarkOnEnding({ view: { result, final, seat }, sheet, setup }) {
  const ending = final ?? result;
  if (!ending || setup.practice) return null;
  const outcome = ending.winner === 1 - seat ? "won" : "lost";
  const remarks = REMARKS[`${outcome} ${final ? "game" : result?.kind}`];
  return remarks[sheet.length % remarks.length];
}
