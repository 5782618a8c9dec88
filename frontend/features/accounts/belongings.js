import { firstAnswer } from "../../lib/hooks.js";
import { post } from "../../net/api.js";

/** What this guest would bring to the account of that name, or to a stranger's. */
export async function readBelongings(account = "") {
  const belongings = await post("/me/belongings", { account });
  belongings.brought.games += (await firstAnswer("unsentGames")) ?? 0;
  return belongings;
}

/**
 * Whether bringing them would do anything. All that is left but a game is merged or given up.
 * @param {Api.Belongings} belongings
 */
export const hasAnything = ({ brought, left }) =>
  [...Object.values(brought), ...Object.values({ ...left, games: 0 })].some(Boolean);
