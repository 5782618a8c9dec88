/**
 * Whose the stored games are. An account's wait for it, unseen by anyone else. A guest's go to the
 * device's next player, since the site forgets a guest who has played nothing there for a week.
 */

import { accountId } from "../../net/session.js";
import { allGames, changeGame, removeGames } from "./store.js";

/** @import { Game } from "./store.js" */

/** @param {Game} game */
export const isOwn = ({ account }) => account === null || account === accountId();

/** The present player's. A guest's become theirs for good once they have an account. */
export async function ownGames() {
  const [games, account] = [(await allGames()).filter(isOwn), accountId()];
  for (const game of games) {
    if (game.account !== account) await changeGame(game.id, () => ({ account }));
  }
  return games;
}

/** Whether losing it would lose anything. @param {Game} game */
export const isOnlyHere = ({ sentAs, ending, shown: { table, hasMoved } }) =>
  !sentAs && !table.setup.practice && (Boolean(ending) || (hasMoved && table.status === "playing"));

/** @param {Api.Player} player */
export async function discardGamesOf({ id, kind }) {
  const account = kind === "account" ? id : null;
  await removeGames((await allGames()).filter((game) => game.account === account));
}
