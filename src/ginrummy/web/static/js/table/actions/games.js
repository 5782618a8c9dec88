/** Starting, leaving and going between games. */

import { _ } from "../../lib/i18n.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { get, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { hasMoved } from "../model/history.js";
import { runAction } from "../model/run-action.js";
import { state, update } from "../model/state.js";
import { opponentName } from "../text/opponent.js";
import { ask } from "../widgets/dialog.js";
import { applyResponse, sitAt } from "./seat.js";

/** @import { Table } from "../../net/types.js" */

export const openGames = async () => (await get("/me/tables")).tables;

/** @param {Table} table */
export async function enterTable(table) {
  const coach = table.setup.practice === "tutorial" ? await loadCoach() : null;
  sitAt(table);
  update({ coach });
}

/** @param {string} id */
export const goToTable = async (id) => enterTable(await get(`/tables/${id}`));

/** @param {Promise<Table>} request one that answers with a seat */
export const takeSeat = async (request) => enterTable(await request);

export async function newGame() {
  const { rules, level } = settings();
  await takeSeat(post("/tables", { opponent: "bot", rules, level }));
  writeStored("settings-changed", false);
}

/** Go back to the game against Hank, or start one. */
export async function playHank() {
  const games = await openGames();
  const game = games.find(({ setup }) => setup.opponent === "bot" && !setup.hands);
  await (game ? goToTable(game.id) : newGame());
}

export async function startTutorial() {
  await takeSeat(post("/tutorial"));
  writeStored("tutorial-offered", true);
}

/** @param {Table} table */
export async function playAgain({ id, setup, view }) {
  if (setup.ranked) return takeSeat(post("/ranked"));
  if (setup.opponent === "bot") {
    if (readStored("settings-changed")) return newGame();
    return takeSeat(post("/tables", { opponent: "bot", rules: view.rules, level: setup.level }));
  }
  // The first to ask stays with the tally and the chat until the other agrees.
  const next = await post(`/tables/${id}/rematch`);
  if (next.status !== "waiting" && state.latest?.id === id) await enterTable(next);
}

/** Resign, call off a table that has had no deal, or claim. @param {"resign" | "claim"} move */
export async function endGame(move) {
  const { id, version } = /** @type {Table} */ (state.latest);
  applyResponse(await post(`/tables/${id}/moves`, { version, move }));
}

/** Whether a person is sitting opposite, in a game that isn't over. */
export const isPlayingPerson = () =>
  state.latest?.status === "playing" && state.latest.setup.opponent === "person";

/** Go elsewhere, asking first if that leaves a person waiting. @param {() => unknown} go */
export function confirmLeaving(go) {
  const table = state.latest;
  if (!table || !isPlayingPerson()) return runAction(go);
  const text = table.setup.move_seconds
    ? _("It stays open in the Play menu. Your clock keeps running, and you can lose on time.")
    : _(
        "It stays open in the Play menu. If you are away for ten minutes on your turn, {name} may claim it.",
        { name: opponentName(table) },
      );
  return ask(_("Leave this game?"), text, [
    { label: _("Keep playing") },
    { label: _("Leave"), press: go },
  ]);
}

export function askForNewGame() {
  const table = state.latest;
  const isUnderWay =
    table?.status === "playing" && table.setup.counts.length > 0 && hasMoved(table);
  if (!isUnderWay || isPlayingPerson()) return confirmLeaving(newGame);
  return ask(_("Leave this game?"), _("You can put it aside in the Play menu, or resign it."), [
    { label: _("Keep playing") },
    { label: _("Put it aside"), press: newGame },
    { label: _("Resign it"), press: () => endGame("resign").then(newGame) },
  ]);
}

export function askToResign() {
  const name = opponentName(/** @type {Table} */ (state.latest));
  ask(_("Resign this game?"), _("{name} will win it.", { name }), [
    { label: _("Keep playing") },
    { label: _("Resign"), press: () => endGame("resign") },
  ]);
}

async function loadCoach() {
  const { createCoach } = await import("../tutorial/coach.js");
  return createCoach({
    rerender: () => update(),
    newGame: () => runAction(playHank),
    restart: () => runAction(startTutorial),
  });
}
