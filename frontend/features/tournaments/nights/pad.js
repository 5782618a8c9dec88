/** A tournament's game on the score pad. */

import { _ } from "../../../lib/i18n.js";
import { isolate } from "../../../lib/names.js";
import { ApiError, get } from "../../../net/api.js";
import { distinctNames } from "../labels.js";

/** @type {(query: URLSearchParams) => Promise<Hooks.PadGame>} */
export async function padGame(query) {
  const [round, board] = ["round", "board"].map((key) => Number(query.get(key)));
  const tournament = await get(`/events/${encodeURIComponent(query.get("event") ?? "")}`);
  const players = tournament.rounds[round - 1]?.find((game) => game.board === board)?.players;
  if (tournament.cards !== "real" || players?.length !== 2)
    throw new ApiError(404, "not-found", _("That round has no such game."));
  const names = distinctNames(tournament);
  const values = { number: round, tournament: isolate(tournament.name) };
  return {
    names: players.map((id) => names.get(id) ?? ""),
    rules: tournament.rules,
    home: { href: `/e/${tournament.id}`, label: _("Round {number} of {tournament}", values) },
    place: { event: tournament.id, round, board, players },
  };
}
