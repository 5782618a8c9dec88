/** Look-ups in a game with both hands face up: a reviewed one, or a shared one. */

/** @typedef {{ hands: Api.FaceUpHand[] }} FaceUpGame */
/** @typedef {{ hand: number, move: number }} Position hands count from 1, and move 0 is the deal */

/** How many steps each hand has. @param {FaceUpGame} game */
export const stepCountsOf = (game) => game.hands.map(({ steps }) => steps.length);

/** Every position of the game, in order. @type {(stepCounts: number[]) => Position[]} */
export const allPositions = (stepCounts) =>
  stepCounts.flatMap((length, index) =>
    Array.from({ length }, (_step, move) => ({ hand: index + 1, move })),
  );

/** @type {(positions: Position[], position: Position) => number} */
export const indexOf = (positions, { hand, move }) =>
  positions.findIndex((other) => other.hand === hand && other.move === move);

/** @type {(game: FaceUpGame, position: Position) => Api.FaceUpStep} */
export const stepAt = (game, { hand, move }) => game.hands[hand - 1].steps[move];

/**
 * The move that led to this position, with the deal and gin as actions of their own.
 * @type {(game: FaceUpGame, position: Position) => { seat: number, action: string, card: Api.Card | null }}
 */
export function moveAt(game, position) {
  const { seat, move, card, hands } = stepAt(game, position);
  if (seat === null || move === null) {
    return { seat: game.hands[position.hand - 1].dealer, action: "deal", card };
  }
  const [action] = partsOf(move);
  return { seat, action: action === "knock" && !hands[seat].count ? "gin" : action, card };
}

/** A move's action and its card, without any layout. @param {string} move */
export const partsOf = (move) => /** @type {[string, Api.Card?]} */ (move.split(" ", 2));

/** @type {(one: string, other: string) => boolean} */
export const sameMove = (one, other) => `${partsOf(one)}` === `${partsOf(other)}`;
