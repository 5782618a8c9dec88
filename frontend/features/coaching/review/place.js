/** Where the player is in a review. The browser's history keeps it, so Back returns there. */

/** @import { Position } from "../../../pages/replay/game.js" */
/** @import { Attempt } from "../puzzles/puzzles.page.js" */

/** @typedef {"ledger" | "marks"} Fold */
/**
 * @typedef {object} Entry
 * @property {boolean} [ledger] whether it is unfolded
 * @property {boolean} [marks] likewise
 * @property {number} [scroll]
 * @property {string | null} [focus] the key of the button that had it
 * @property {Position[]} [queue] the mistakes to ask about after this one
 * @property {boolean} [isOverReview] whether Back leads from this mistake to the rest of the review
 * @property {Pick<Attempt, "lifted" | "played" | "verdict">} [answer] to this mistake
 */

/** @returns {Entry} */
export const entry = () => history.state ?? {};

/** @type {(changes: Entry, fragment?: string) => void} */
export const keep = (changes, fragment) =>
  history.replaceState({ ...entry(), ...changes }, "", fragment);

/** @param {Position} position */
export const mistakeFragment = ({ hand, move }) => `#mistake=${hand}.${move}`;

/** @returns {Position | undefined} */
export function mistakeInAddress() {
  const found = location.hash.match(/^#mistake=(\d+)\.(\d+)$/);
  return found ? { hand: Number(found[1]), move: Number(found[2]) } : undefined;
}
