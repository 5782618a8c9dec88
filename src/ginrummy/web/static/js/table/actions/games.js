/** Starting, leaving and going between games. */

import { recall, remember } from "../../lib/storage.js";
import { get, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { isBegun } from "../model/history.js";
import { opponentName } from "../model/sentences.js";
import { attempt, state, update } from "../model/state.js";
import { ask } from "../widgets/dialog.js";
import { catchUp, sit } from "./seat.js";
import { play } from "./sound.js";
import { keepWaiting, stopWaiting } from "./waiting.js";

/** @import { OpenGame, Table } from "../../net/types.js" */

/** @returns {Promise<OpenGame[]>} */
export const openGames = async () => (await get("/me/tables")).tables;

/** @param {Table} table */
export async function enter(table) {
  const coach = table.setup.practice === "tutorial" ? await loadCoach() : null;
  const left = state.latest;
  if (recall("waiting") === table.id) stopWaiting();
  if (left?.status === "waiting" && left.id !== table.id) waitElsewhere(left.id);
  sit(table);
  update({ coach });
}

/** @param {string} id */
export const goTo = async (id) => enter(await get(`/tables/${id}`));

/** @type {(path: string, body?: object) => Promise<void>} */
export const takeSeat = async (path, body) => enter(await post(path, body));

export async function newGame() {
  const { rules, level } = settings();
  await takeSeat("/tables", { opponent: "bot", rules, level });
  remember("settings-changed", false);
}

/** Go back to the game against Hank, or start one. */
export async function playHank() {
  const games = await openGames();
  const game = games.find(({ setup }) => setup.opponent === "bot" && !setup.practice);
  await (game ? goTo(game.id) : newGame());
}

export async function startTutorial() {
  await takeSeat("/tutorial");
  remember("tutorial-offered", true);
}

/** @param {Table} table */
export async function playAgain({ id, setup, view }) {
  if (setup.ranked) return takeSeat("/ranked");
  if (setup.opponent === "bot") {
    if (recall("settings-changed")) return newGame();
    return takeSeat("/tables", { opponent: "bot", rules: view.rules, level: setup.level });
  }
  // The first to ask stays with the tally and the chat until the other agrees.
  const next = await post(`/tables/${id}/rematch`);
  if (next.status !== "waiting" && state.latest?.id === id) await enter(next);
}

/** Resign, call off a table that has had no deal, or claim. @param {"resign" | "claim"} move */
export async function endGame(move) {
  const { id, version } = /** @type {Table} */ (state.latest);
  catchUp(await post(`/tables/${id}/moves`, { version, move }));
}

/** @param {string} id */
export function waitElsewhere(id) {
  keepWaiting(id, (table) => {
    play("turn");
    const hurry = table.setup.move_seconds ? " Its clock has started." : "";
    ask(`${opponentName(table)} sat down`, `Your table is ready.${hurry} This game will keep.`, [
      { label: "Go to the table", press: () => goTo(id) },
    ]);
  });
}

/** Whether a person is sitting opposite, in a game that isn't over. */
export const hasCompany = () =>
  state.latest?.status === "playing" && state.latest.setup.opponent === "person";

/** Go elsewhere, asking first if that leaves a person waiting. @param {() => unknown} go */
export function leave(go) {
  const table = state.latest;
  if (!table || !hasCompany()) return attempt(go);
  const cost = table.setup.move_seconds
    ? "Your clock keeps running, and you can lose on time."
    : `If you are away for ten minutes on your turn, ${opponentName(table)} may claim it.`;
  return ask("Leave this game?", `It stays open in the Play menu. ${cost}`, [
    { label: "Keep playing" },
    { label: "Leave", press: go },
  ]);
}

export function askForNewGame() {
  const table = state.latest;
  const isUnderWay = table?.status === "playing" && !table.setup.practice && isBegun(table);
  if (!isUnderWay || hasCompany()) return leave(newGame);
  return ask("Leave this game?", "You can put it aside in the Play menu, or resign it.", [
    { label: "Keep playing" },
    { label: "Put it aside", press: newGame },
    { label: "Resign it", press: () => endGame("resign").then(newGame) },
  ]);
}

export function askToResign() {
  const winner = opponentName(/** @type {Table} */ (state.latest));
  ask("Resign this game?", `${winner} will win it.`, [
    { label: "Keep playing" },
    { label: "Resign", press: () => endGame("resign") },
  ]);
}

async function loadCoach() {
  const { createCoach } = await import("../tutorial/coach.js");
  return createCoach({
    redraw: () => update(),
    newGame: () => attempt(playHank),
    restart: () => attempt(startTutorial),
  });
}
