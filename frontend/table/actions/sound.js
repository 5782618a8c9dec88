/** Which sound a change at the table makes. */

/** @import { Table } from "../../net/types.js" */

/**
 * @param {Table} before
 * @param {Table} table
 */
export function soundForChange(before, { view, setup, status }) {
  const ending = view.final ?? view.result;
  if (ending) return ending.winner === view.seat ? "won" : "lost";
  const isNowYourTurn =
    view.legal.length && !before.view.legal.length && setup.opponent === "person";
  return isNowYourTurn || before.status !== status ? "turn" : "card";
}
