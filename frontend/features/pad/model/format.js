/** The pad as it is stored: only what people wrote on it. Later releases must open this format. */

/** @import { Chosen } from "../../../widgets/rule-fields.js" */

/**
 * As `POST /api/tally` takes it.
 * @typedef {object} Hand
 * @property {number} [knocker]
 * @property {number[]} [deadwood]
 * @property {boolean} [big_gin]
 * @property {boolean} [doubled]
 * @property {number} [winner]
 * @property {number} [points]
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string[]} names by seat
 * @property {Chosen} rules with their preset
 * @property {number} dealer of the first hand
 * @property {Hand[]} hands
 * @property {boolean} [isOffTally] the running tally was reset after it had ended
 * @property {Origin} [origin] if another feature's link brought it
 */

/** @typedef {Omit<Hooks.PadGame, "rules">} Origin with the names as they came, by seat */

/** @typedef {{ names: string[], games: number[], points: number[] }} RunningTally */

/**
 * @typedef {object} Pad
 * @property {1} format
 * @property {Game | null} game
 * @property {Game[]} [aside] unfinished games that made way for another
 * @property {RunningTally[]} tallies one for each pair of players, of their games before this one
 */

/** @type {Pad} */
export const BLANK = { format: 1, game: null, tallies: [] };

/** @type {(value: any, type: string) => boolean} */
const isPair = (value, type) =>
  value?.length === 2 && [0, 1].every((at) => typeof value[at] === type);

/** @param {any} hand */
const isHand = (hand) => hand && (!hand.deadwood || isPair(hand.deadwood, "number"));

/** @param {any} tally */
const isTally = (tally) =>
  isPair(tally?.names, "string") && isPair(tally.games, "number") && isPair(tally.points, "number");

/** @type {(list: any, isItem: (item: any) => boolean) => boolean} */
const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);

/** Enough to show it. The engine checks the rest. @type {(pad: any, presets: object) => boolean} */
export function isReadable(pad, presets) {
  if (pad.format !== 1 || !isListOf(pad.tallies, isTally)) return false;
  /** @param {any} game */
  const isGame = (game) =>
    isPair(game?.names, "string") && game.rules?.preset in presets && isListOf(game.hands, isHand);
  return (!pad.game || isGame(pad.game)) && isListOf(pad.aside ?? [], isGame);
}

/** @type {(first: unknown, second: unknown) => boolean} */
export const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);
