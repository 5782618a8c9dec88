/** A tournament's game on the score pad, and sending its result from there. */

import { _ } from "../../../lib/i18n.js";
import { isolate } from "../../../lib/names.js";
import { ApiError, get, post } from "../../../net/api.js";
import { distinctNames } from "../labels.js";

/** @typedef {{ event: string, round: number, board: number, players: string[] }} Place */

const noSuchGame = () => new ApiError(404, "not-found", _("That round has no such game."));

/** @type {(tournament: Api.Tournament, round: number, board: number) => string[]} */
const playersAt = ({ rounds }, round, board) =>
  rounds[round - 1]?.find((game) => game.board === board)?.players ?? [];

/** @type {(query: URLSearchParams) => Promise<Hooks.PadGame>} */
export async function padGame(query) {
  const [round, board] = ["round", "board"].map((key) => Number(query.get(key)));
  const tournament = await get(`/events/${encodeURIComponent(query.get("event") ?? "")}`);
  const players = playersAt(tournament, round, board);
  if (tournament.cards !== "real" || players.length !== 2) throw noSuchGame();
  const names = distinctNames(tournament);
  const values = { number: round, tournament: isolate(tournament.name) };
  return {
    names: players.map((id) => names.get(id) ?? ""),
    rules: tournament.rules,
    home: { href: `/e/${tournament.id}`, label: _("Round {number} of {tournament}", values) },
    place: { event: tournament.id, round, board, players },
  };
}

/** The round may have been drawn again since. @type {(place: Place, result: Hooks.PadResult) => Promise<void>} */
export async function sendResult({ event, round, board, players }, { winner, points }) {
  const seated = playersAt(await get(`/events/${event}`), round, board);
  if (seated.join() !== players.join()) throw noSuchGame();
  await post(`/events/${event}/results`, { round, board, winner: players[winner], points });
}
