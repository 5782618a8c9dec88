/** A tournament's game on the score pad, and sending its result from there. */

import { _ } from "../../../lib/i18n.js";
import { isolate } from "../../../lib/names.js";
import { ApiError, get, post } from "../../../net/api.js";
import { merged, tournamentOf } from "../changes.js";
import { distinctNames } from "../labels.js";

/** @typedef {{ event: string, round: number, board: number, players: string[] }} Place */

const noSuchGame = () => new ApiError(404, "not-found", _("That round has no such game."));

/** @type {(event: string, round: number, board: number) => Promise<string[]>} */
async function playersAt(event, round, board) {
  if (!Number.isSafeInteger(round)) throw noSuchGame();
  const { pairings } = await get(`/events/${event}/rounds/${String(round)}`);
  return pairings.find((game) => game.board === board)?.players ?? [];
}

/** @type {(query: URLSearchParams) => Promise<Hooks.PadGame>} */
export async function padGame(query) {
  const [round, board] = ["round", "board"].map((key) => Number(query.get(key)));
  const event = encodeURIComponent(query.get("event") ?? "");
  const tournament = tournamentOf(merged(null, await get(`/events/${event}/page`)));
  const players = await playersAt(event, round, board);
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
  const seated = await playersAt(event, round, board);
  if (seated.join() !== players.join()) throw noSuchGame();
  await post(`/events/${event}/results?brief=true`, {
    round,
    board,
    winner: players[winner],
    points,
  });
}
