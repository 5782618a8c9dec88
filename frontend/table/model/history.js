/** What a table's history says of the game so far. It knows no rules. */

import { isSameDevice } from "../../lib/names.js";
import { playedMoves } from "../../lib/played-moves.js";

/** Which hand is on the table, counting from 1; 0 before the first deal. @param {Api.Table} table */
export const dealNumber = ({ view, sheet }) =>
  view.upcard ? sheet.length + (view.result ? 0 : 1) : 0;

/** Changes whenever a card moves. Unlike the version, an early cut leaves it alone. @param {Api.Table} table */
export const progress = (table) =>
  [
    table.status,
    dealNumber(table),
    table.undos,
    table.view.history.length,
    !table.view.result,
  ].join();

/** @param {Api.View} view */
export function opponentHolds(view) {
  const last = playedMoves(view).findLast(({ seat }) => seat !== view.seat);
  return last && ["take", "draw", "big-gin"].includes(last.action) ? 11 : 10;
}

/** Whether the player has made a card move at this table. @param {Api.Table} table */
export const hasMoved = ({ view, sheet, setup }) =>
  sheet.length > 0 || view.history.some(([seat]) => seat === view.seat || isSameDevice({ setup }));

/** Whether both players have finished a turn at this table. @param {Api.Table} table */
export function hasEachHadTurn(table) {
  const ends = playedMoves(table.view).filter(({ action }) =>
    ["discard", "knock"].includes(action),
  );
  return dealNumber(table) > 1 || new Set(ends.map(({ seat }) => seat)).size === 2;
}

/**
 * The table as it was after so many moves, before any showdown. Only the opponent's moves can be
 * taken back like this: they leave the player's own cards alone.
 * @param {Api.Table} table
 * @param {number} moves
 * @returns {Api.Table}
 */
export function rewound(table, moves) {
  const { view } = table;
  const all = playedMoves(view);
  const undone = all.slice(moves);
  const { result } = view;
  return {
    ...table,
    status: "playing",
    sheet: result ? table.sheet.slice(0, -1) : table.sheet,
    view: {
      ...view,
      ...(result && scoresBefore(table, result)),
      turn: undone[0]?.seat ?? null,
      stock: view.stock + undone.filter(({ action }) => action === "draw").length,
      discards: all[moves - 1]?.pile ?? [/** @type {Api.Card} */ (view.upcard)],
      history: view.history.slice(0, moves),
      legal: [],
      result: null,
      final: null,
    },
  };
}

/** With the showdown's points taken out of each game that they went into. @type {(table: Api.Table, result: Api.Result) => Partial<Api.View>} */
function scoresBefore({ view, sheet }, { winner, points }) {
  /** @param {number[]} scores */
  const less = (scores) => scores.map((score, seat) => score - (seat === winner ? points : 0));
  const places = sheet.at(-1)?.scored_in ?? [];
  if (!view.games || !places.length) return { scores: less(view.scores) };
  const games = view.games.map((game, place) =>
    places.includes(place) ? { ...game, scores: less(game.scores), final: null } : game,
  );
  return { games, scores: games[places[0]].scores };
}
