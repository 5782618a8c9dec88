/** A game that another feature's link brings to the pad, and whose result goes back there. */

import { firstAnswer } from "../../../lib/hooks.js";
import { errorText, whyRefused } from "../../../net/api.js";
import { freshGame, switchTo } from "./actions.js";
import { isReadable, isSame } from "./format.js";
import { scored } from "./scoring.js";
import { SITE, update } from "./state.js";
import { pad } from "./store.js";

/** @import { Game, Origin } from "./format.js" */

/** Following the same link again leads to the same game, with its hands. */
export async function takeUpLink() {
  try {
    const linked = await firstAnswer("padGame", new URLSearchParams(location.search));
    if (!linked || !isReadable(pad, SITE.presets)) return;
    const { names, rules, home, place } = linked;
    /** @param {Game | null} game */
    const isIt = (game) => isSame(game?.origin?.place, place);
    const begun = pad.aside?.find(isIt);
    if (begun) switchTo(begun);
    else if (!isIt(pad.game))
      switchTo(freshGame({ names, rules, dealer: 0, origin: { names, home, place } }));
    history.replaceState(null, "", location.pathname);
  } catch (error) {
    update({ problem: errorText(error) });
  }
}

/** Each hand counts once, and the game's bonuses not at all. @type {(game: Game, winner: number) => Hooks.PadResult} */
export function resultOf(game, winner) {
  const hands = scored(game).tally?.results ?? [];
  /** @param {number} seat */
  const pointsOf = (seat) =>
    hands.reduce((sum, hand) => sum + (hand.winner === seat ? hand.points : 0), 0);
  return { winner, points: [0, 1].map(pointsOf) };
}

/** Its own page then says what became of it. @type {(origin: Origin, result: Hooks.PadResult) => Promise<void>} */
export async function sendResult({ home, place }, result) {
  const sending = firstAnswer("sendPadResult", place, result);
  const problem = sending ? await whyRefused(sending) : "";
  if (problem) update({ problem });
  else location.assign(home.href);
}
