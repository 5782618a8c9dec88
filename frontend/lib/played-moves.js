/** Reading a hand's history: which card went where. It knows no rules. */

/** @typedef {{ seat: number, action: string, card: Api.Card | null, pile: Api.Card[] }} PlayedMove */

/**
 * Each move with the card that it moved, where that is known, and the discards that it left.
 * @param {Pick<Api.View, "upcard" | "history">} view
 * @returns {PlayedMove[]}
 */
export function playedMoves(view) {
  let pile = view.upcard ? [view.upcard] : [];
  return view.history.map(([seat, move]) => {
    const [action, named = null] = move.split(" ");
    const card = action === "take" ? pile[pile.length - 1] : named;
    if (action === "take") pile = pile.slice(0, -1);
    if (action === "discard" && card) pile = [...pile, card];
    return { seat, action, card, pile };
  });
}

/** A move without the melds that a knock may name. @param {string} move */
export const withoutLayout = (move) => move.split(" /")[0];

/** A knock that names these melds, if there are any. @type {(knock: string, melds: Api.Card[][]) => string} */
export const withLayout = (knock, melds) =>
  [knock, ...melds.map((meld) => meld.join(" "))].join(" / ");
