/** The line that says what happened and whose turn it is, with the clock beside it. */

import { html } from "../../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { knockCards } from "../actions/moves.js";
import { claimIn, minutes, runningClock } from "../model/clock.js";
import { advice, opponentName, sentence, whatHappened, whatNext } from "../model/sentences.js";
import { state } from "../model/state.js";
import { classes } from "../widgets/card-row.js";

/** @import { Table } from "../../net/types.js" */

/**
 * @param {Table} table
 * @returns {[string, string]} the news, and what to do about it
 */
export function statusOf(table) {
  const { word, hint, connected, dialog } = state;
  if (!connected) return ["Your moves are saved.", "Reconnecting…"];
  if (word && !dialog) return ["", word];
  if (hint) {
    return [`Chance of winning: ${Math.round(hint.chance * 100)}%.`, `Hint: ${advice(hint.move)}.`];
  }
  if (claimIn() === 0) {
    return [`${opponentName(table)} has gone.`, "Claim the game, or leave it for now."];
  }
  const { final, result, upcard } = table.view;
  if (final) return afterGame(table);
  return upcard && !result ? [whatHappened(table), duringHand(table)] : [betweenHands(table), ""];
}

/** @param {Table} table */
function duringHand(table) {
  const clock = runningClock();
  if (clock?.isYours && clock.onReserve) return "Move now, or lose on time.";
  if (claimIn() !== null) return `${opponentName(table)} is away.`;
  // The coach says what to do next, and may want something other than the obvious.
  return state.coach ? "" : whatNext(table, state.lifted, knockCards()[0]);
}

/** @param {Table} table */
function betweenHands(table) {
  const { view, players, setup } = table;
  const name = opponentName(table);
  if (setup.opponent === "bot") return view.upcard ? "" : "Shuffling…";
  if (claimIn() !== null) return `${name} is away.`;
  if (!view.legal.length) return sentence(`Waiting for ${name}`);
  return players[1 - view.seat].ready ? `${name} is ready.` : "";
}

/** @type {(table: Table) => [string, string]} */
function afterGame(table) {
  const { view, players, setup, rematch } = table;
  const name = opponentName(table);
  if (setup.opponent === "bot") return [state.remark ? `${name}: “${state.remark}”` : "", ""];
  if (rematch?.by === view.seat) return ["", `Waiting for ${name} to play again.`];
  if (rematch) return ["", `${name} would like to play again.`];
  return [players[1 - view.seat].here ? "" : `${name} has left.`, ""];
}

/** @param {Table} table */
export function statusLine(table) {
  const [news, next] = statusOf(table);
  const isAlarm = !state.connected || (state.word && !state.dialog);
  return html`<div class="status ${classes({ alarm: isAlarm, yours: table.view.legal.length })}">
    <p><span>${withCards(news)}</span> <b>${withCards(next)}</b></p>
    ${timer(table)}
  </div>`;
}

/** @param {Table} table */
function timer(table) {
  const claim = claimIn();
  if (claim) return dial("Claim in", claim, false);
  const clock = runningClock();
  if (!clock) return "";
  if (table.view.turn === null) return dial("Deal in", clock.seconds, false);
  const whose = clock.isYours ? "Your time" : "Their time";
  return dial(clock.onReserve ? "Reserve" : whose, clock.seconds, clock.isUrgent);
}

/** @type {(label: string, seconds: number, urgent: boolean) => unknown} */
const dial = (label, seconds, urgent) =>
  html`<span class="clock ${classes({ urgent })}" role="timer">
    <small>${label}</small> ${minutes(seconds)}
  </span>`;
