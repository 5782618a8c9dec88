/** Starting, leaving and going between games. */

import { isShortClock } from "../../feed/store.js";
import { nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { areSameRules, inFull } from "../../lib/terms.js";
import { settings } from "../../net/settings.js";
import { backend } from "../model/backend.js";
import { dealNumber, hasMoved } from "../model/history.js";
import { kindOf, runAction, state, update } from "../model/state.js";
import { costOfLeaving, costOfResigning, secondClockWarning } from "../text/leaving.js";
import { ask, loaded } from "../widgets/dialog.js";
import { lastGameWithPerson, openGameWithHank } from "./last-game.js";
import { postMove, sitAt } from "./seat.js";

/** @param {Api.Table} table */
export async function enterTable(table) {
  const coach = table.setup.practice === "tutorial" ? await loadCoach() : null;
  sitAt(table);
  update({ coach });
}

/** @param {string} id */
export const goToTable = async (id) => enterTable(await backend.get(`/tables/${id}`));

/** @param {Promise<Api.Table>} request one that answers with a seat */
export const takeSeat = async (request) => enterTable(await request);

export async function newGame() {
  const { rules, level } = settings();
  const table = await backend.post("/tables", { opponent: "bot", rules, level });
  backend.remember("dealt-from-settings", table.id);
  await enterTable(table);
}

/** @param {{ names: string[] | null, rules: Partial<Api.Rules> }} terms */
export const playOnSameDevice = (terms) =>
  takeSeat(backend.post("/tables", { opponent: "same-device", ...terms }));

/** Go back to the game against Hank, or start one. */
export async function playHank() {
  const game = await openGameWithHank();
  await (game && (hasMoved(game) || matchesSettings(game)) ? enterTable(game) : newGame());
}

/** Go back to the game that the player was in, whoever it was against, or else play Hank. */
export async function returnToGame() {
  const id = await lastGameWithPerson();
  await (id ? goToTable(id) : playHank());
}

/** @param {Api.Table} table */
function matchesSettings({ setup, view }) {
  const { rules, level } = settings();
  return areSameRules(view.rules, inFull(state.site, rules)) && setup.level === level;
}

/** False only if no setting can have changed since: a program opened it, say. @param {string} id */
function followsSettings(id) {
  const chosen = readStored("settings") ?? {};
  return "level" in chosen || "rules" in chosen || backend.recall("dealt-from-settings") === id;
}

export async function startTutorial() {
  await takeSeat(backend.post("/tutorial"));
  writeStored("tutorial-offered", true);
}

/** @param {Api.Table} table */
export async function playAgain(table) {
  const { id, setup, view } = table;
  if (setup.names) return playOnSameDevice({ names: setup.names, rules: view.rules });
  if (setup.opponent === "bot") {
    if (followsSettings(id)) return newGame();
    return takeSeat(
      backend.post("/tables", { opponent: "bot", rules: view.rules, level: setup.level }),
    );
  }
  const again = kindOf(table).playAgain ?? (() => askForRematch(id));
  return isShortClock(setup.move_seconds) && secondClockWarning()
    ? confirmSecondClock(again)
    : again();
}

/** @param {string} id */
async function askForRematch(id) {
  // The first to ask stays with the tally and the chat until the other agrees.
  const next = await backend.post(`/tables/${id}/rematch`);
  if (next.status !== "waiting" && state.latest?.id === id) await enterTable(next);
}

/** Whether a person is sitting opposite, in a game that isn't over. A slow game can wait. */
const isPlayingPerson = () =>
  state.latest?.status === "playing" &&
  state.latest.setup.opponent === "person" &&
  !state.latest.setup.slow;

/** For a link to another page: with a person waiting, the game stays open in this tab. */
export const pageTarget = () => (isPlayingPerson() ? "_blank" : nothing);

/** Go elsewhere, asking first if that leaves a person waiting. @param {() => unknown} go */
export function confirmLeaving(go) {
  const table = state.latest;
  if (!table || !isPlayingPerson()) return runAction(go);
  return ask(_("Leave this game?"), costOfLeaving(table), [
    { label: dealNumber(table) ? _("Keep playing") : _("Stay") },
    { label: _("Leave"), press: go },
  ]);
}

/** As `confirmLeaving`, for going where a short clock may start. @param {() => unknown} go */
export function confirmSecondClock(go) {
  const warning = secondClockWarning();
  if (!warning) return confirmLeaving(go);
  return ask(_("Start a second timed game?"), warning, [
    { label: _("Not now") },
    { label: _("Go ahead"), press: go },
  ]);
}

export function askForNewGame() {
  const table = state.latest;
  const isUnderWay =
    table?.status === "playing" && table.setup.counts.length > 0 && hasMoved(table);
  if (!isUnderWay || table.setup.opponent === "person") return confirmLeaving(newGame);
  return ask(_("Leave this game?"), _("You can put it aside in the Play menu, or resign it."), [
    { label: _("Keep playing") },
    { label: _("Put it aside"), press: newGame },
    { label: _("Resign it"), press: () => postMove("resign").then(newGame) },
  ]);
}

export function askToResign() {
  ask(_("Resign this game?"), costOfResigning(/** @type {Api.Table} */ (state.latest)), [
    { label: _("Keep playing") },
    { label: _("Resign"), press: () => postMove("resign") },
  ]);
}

async function loadCoach() {
  const { createCoach } = await loaded(import("../tutorial/coach.js"));
  return createCoach({
    rerender: () => update({ errorText: null }),
    newGame: () => runAction(returnToGame),
    restart: () => runAction(startTutorial),
  });
}
