/** Every change that the players can make to the pad. */

import { randomHex } from "../../../lib/random.js";
import { errorText } from "../../../net/api.js";
import { isRefusal, within } from "./engine.js";
import { withGame, withoutPair } from "./running-tally.js";
import { finalOf, scored, tallyFor } from "./scoring.js";
import { asking, state, update } from "./state.js";
import { currentGame, pad, save } from "./store.js";

/** @import { Game, Hand, Pad } from "./format.js" */
/** @typedef {Pick<Game, "names" | "rules" | "dealer" | "origin">} Terms */

// After this long a new hand is written down unchecked, so that play goes on.
const PATIENCE_MS = 1000;

/** @param {Partial<Game>} changes */
export const changeGame = (changes) => save({ ...pad, game: { ...currentGame(), ...changes } });

/** @type {(terms: Terms) => Game} */
export const freshGame = (terms) => ({ id: randomHex(8), ...terms, hands: [] });

/** @param {Terms} terms */
export const newGame = (terms) => replaceGame({ game: freshGame(terms) });

/** A game that has begun and not ended is put aside, to go back to. @param {Game} next */
export function switchTo(next) {
  const { game, aside = [] } = pad;
  const unfinished = game?.hands.length && !finalOf(game) ? [game] : [];
  replaceGame({ game: next, aside: [...unfinished, ...aside.filter(({ id }) => id !== next.id)] });
}

/** A game goes into the running tally only as it leaves the pad, and so only once. @param {Partial<Pad>} changes */
function replaceGame(changes) {
  const { game, tallies } = pad;
  const final = game && finalToTally(game);
  save({ ...pad, ...changes, tallies: final ? withGame(tallies, game.names, final) : tallies });
}

/** The same names and rules, with the deal going on as it would have. @param {Game} game */
export const nextTerms = (game) => ({
  names: game.names,
  rules: game.rules,
  dealer: scored(game).tally?.dealer ?? game.dealer,
});

/** @param {Game} game */
export const finalToTally = (game) => (game.isOffTally ? null : finalOf(game));

export function resetTally() {
  const game = currentGame();
  save({
    ...pad,
    game: finalOf(game) ? { ...game, isOffTally: true } : game,
    tallies: withoutPair(pad.tallies, game.names),
  });
}

/** By the hands that each led to, so that it is forgotten at the next change. @type {WeakMap<Hand[], { place: number, isTakenOut?: boolean }>} */
export const corrections = new WeakMap();

/** @param {number} place */
export function takeOut(place) {
  const hands = currentGame().hands.filter((_hand, at) => at !== place);
  corrections.set(hands, { place, isTakenOut: true });
  changeGame({ hands });
}

/**
 * From a dialog, which stays open if the engine refuses this very hand.
 * @param {Hand} hand
 * @param {number} [place] of the one that it corrects
 */
export async function writeHand(hand, place) {
  const { dialog } = state;
  if (dialog?.isAsking) return;
  const game = currentGame();
  const hands = withHand(game.hands, hand, place);
  const check = whyRefused({ ...game, hands }, place ?? game.hands.length);
  const problem = await asking(place === undefined ? within(PATIENCE_MS, check) : check);
  if (state.dialog !== dialog) return;
  if (problem) return update({ problem });
  const written = withHand(currentGame().hands, hand, place);
  if (place !== undefined) corrections.set(written, { place });
  changeGame({ hands: written });
}

/** @type {(hands: Hand[], hand: Hand, place?: number) => Hand[]} */
const withHand = (hands, hand, place = hands.length) =>
  Object.assign([...hands], { [place]: hand });

/** A hand after the end is not refused here: it stays on the pad, uncounted. @type {(game: Game, place: number) => Promise<string>} */
const whyRefused = (game, place) =>
  tallyFor(game).then(
    ({ results, final, refusal = "" }) => (results.length === place && !final ? refusal : ""),
    (error) => (isRefusal(error) ? errorText(error) : ""),
  );
