/** The line that says what happened and whose turn it is, with the clock beside it. */

import { html } from "../../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { _ } from "../../lib/i18n.js";
import { formatClock, runningClock, secondsToClaim } from "../model/clock.js";
import { knockCards } from "../model/legal-moves.js";
import { state } from "../model/state.js";
import { opponentName, withoutDoubleStop } from "../text/opponent.js";
import { hintText, whatHappened, whatNext } from "../text/turn.js";
import { classes } from "../widgets/classes.js";

/** @import { Table } from "../../net/types.js" */

/**
 * @param {Table} table
 * @returns {[string, string]} what happened, and what to do about it
 */
export function statusOf(table) {
  const { errorText, hint, connected, dialog } = state;
  if (!connected) return [_("Your moves are saved."), _("Reconnecting…")];
  if (errorText && !dialog) return ["", errorText];
  if (hint) {
    const percent = Math.round(hint.chance * 100);
    return [_("Chance of winning: {percent}%.", { percent }), hintText(hint.move)];
  }
  if (secondsToClaim() === 0) {
    return [
      _("{name} has gone.", { name: opponentName(table) }),
      _("Claim the game, or leave it for now."),
    ];
  }
  const { final, result, upcard } = table.view;
  if (final) return afterGame(table);
  return upcard && !result ? [whatHappened(table), duringHand(table)] : [betweenHands(table), ""];
}

/** @param {Table} table */
function duringHand(table) {
  const clock = runningClock();
  if (clock?.isYours && clock.onReserve) return _("Move now, or lose on time.");
  if (secondsToClaim() !== null) return _("{name} is away.", { name: opponentName(table) });
  // The coach says what to do next, and may want something other than the obvious.
  return state.coach ? "" : whatNext(table, state.lifted, knockCards()[0]);
}

/** @param {Table} table */
function betweenHands(table) {
  const { view, players, setup } = table;
  const name = opponentName(table);
  if (setup.opponent === "bot") return view.upcard ? "" : _("Shuffling…");
  if (secondsToClaim() !== null) return _("{name} is away.", { name });
  if (!view.legal.length) return withoutDoubleStop(_("Waiting for {name}.", { name }));
  return players[1 - view.seat].ready ? _("{name} is ready.", { name }) : "";
}

/** @type {(table: Table) => [string, string]} */
function afterGame(table) {
  const { view, players, setup, rematch } = table;
  const name = opponentName(table);
  if (setup.opponent === "bot") {
    return [state.remark ? _("{name}: “{remark}”", { name, remark: state.remark }) : "", ""];
  }
  if (rematch?.by === view.seat) return ["", _("Waiting for {name} to play again.", { name })];
  if (rematch) return ["", _("{name} would like to play again.", { name })];
  return [players[1 - view.seat].here ? "" : _("{name} has left.", { name }), ""];
}

/** @param {Table} table */
export function statusLine(table) {
  const [happened, next] = statusOf(table);
  const isError = !state.connected || (state.errorText && !state.dialog);
  return html`<div class="status ${classes({ error: isError, yours: table.view.legal.length })}">
    <p><span>${withCards(happened)}</span> <b>${withCards(next)}</b></p>
    ${timer(table)}
  </div>`;
}

/** @param {Table} table */
function timer(table) {
  const claim = secondsToClaim();
  if (claim) return clockDisplay(_("Claim in"), claim, false);
  const clock = runningClock();
  if (!clock) return "";
  if (table.view.turn === null) return clockDisplay(_("Deal in"), clock.seconds, false);
  const whose = clock.isYours ? _("Your time") : _("Their time");
  return clockDisplay(clock.onReserve ? _("Reserve") : whose, clock.seconds, clock.isUrgent);
}

/** @type {(label: string, seconds: number, urgent: boolean) => unknown} */
const clockDisplay = (label, seconds, urgent) =>
  html`<span class="clock ${classes({ urgent })}" role="timer">
    <small>${label}</small> ${formatClock(seconds)}
  </span>`;
