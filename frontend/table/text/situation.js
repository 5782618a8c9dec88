/** What the table itself has to say in the status line, and its warning when time runs out. */

import { _ } from "../../lib/i18n.js";
import { hasDeletedAccount, opponentName, withoutDoubleStop } from "../../lib/names.js";
import { runningClock, secondsToClaim, secondsToTheirClaim } from "../model/clock.js";
import { state } from "../model/state.js";
import { besideHint, hintText, whatHappened, whatNext } from "./turn.js";

/** @import { Status } from "./status.js" */

/** @param {Api.Table} table */
export function timeWarning(table) {
  if (runningClock()?.isRunningOut) return _("Move now, or lose on time.");
  if (secondsToTheirClaim() === null) return null;
  return _("Play on, or {name} may claim the game.", { name: opponentName(table) });
}

/** @type {(table: Api.Table) => Status} */
export function situation(table) {
  const { hint } = state;
  if (hint) return { happened: besideHint(hint, table), next: hintText(hint.move, table) };
  if (secondsToClaim() === 0) {
    return { happened: whyClaimable(table), next: _("Claim the game, or leave it for now.") };
  }
  const { final, result, upcard } = table.view;
  if (final) return afterGame(table);
  if (upcard && !result) return { happened: whatHappened(table), next: duringHand(table) };
  return { happened: betweenHands(table), next: "" };
}

/** @param {Api.Table} table */
function whyClaimable(table) {
  const name = opponentName(table);
  const isHere = table.players[1 - table.view.seat].here;
  return isHere ? _("{name} hasn’t moved for a while.", { name }) : _("{name} is away.", { name });
}

/** @param {Api.Table} table */
function duringHand(table) {
  if (secondsToClaim() !== null) return whyClaimable(table);
  // The coach says what to do next, and may want something other than the obvious.
  if (state.coach || state.pendingMove) return "";
  return whatNext(table, state.lifted);
}

/** @param {Api.Table} table */
function betweenHands(table) {
  const { view, players, setup } = table;
  const name = opponentName(table);
  if (setup.opponent !== "person") return view.upcard ? "" : _("Shuffling…");
  if (setup.slow) return _("The next hand is dealt already.");
  if (secondsToClaim() !== null) return whyClaimable(table);
  if (!view.legal.length) return withoutDoubleStop(_("Waiting for {name}.", { name }));
  return players[1 - view.seat].ready ? _("{name} is ready.", { name }) : "";
}

/** @type {(table: Api.Table) => Status} */
function afterGame(table) {
  const { view, players, setup, rematch } = table;
  const name = opponentName(table);
  const told = (/** @type {string} */ happened) => ({ happened, next: "" });
  if (setup.opponent !== "person") return told("");
  if (hasDeletedAccount(table)) return told(_("Your opponent has deleted their profile."));
  if (rematch?.accepted) return told(_("A rematch followed this game."));
  if (!rematch)
    return told(players[1 - view.seat].here || setup.slow ? "" : _("{name} has left.", { name }));
  const next =
    rematch.by === view.seat
      ? _("Waiting for {name} to play again.", { name })
      : _("{name} would like to play again.", { name });
  return { happened: "", next };
}
