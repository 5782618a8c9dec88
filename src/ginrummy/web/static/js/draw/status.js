/** The line that says what happened and whose turn it is, with the clock beside it. */

import { html } from "../../vendor/lit-html.js";
import { withCards } from "../cards.js";
import { claimIn, minutes, runningClock } from "../table/clock.js";
import { knockCards } from "../table/intents.js";
import { state } from "../table/state.js";
import { advice, opponentName, whatHappened, whatNext } from "../table/words.js";
import { classes } from "./row.js";

/** @import { Table } from "../types.js" */

/**
 * @param {Table} table
 * @returns {[string, string]} the news, and what to do about it
 */
export function statusOf(table) {
  const { word, hint, connected, lifted, dialog, remark } = state;
  const { view, rematch, players } = table;
  const name = opponentName(table);
  if (!connected) return ["Your game is safe.", "Reconnecting…"];
  if (word && !dialog) return ["", word];
  if (hint) {
    return [`Chance of winning: ${Math.round(hint.chance * 100)}%.`, `Hint: ${advice(hint.move)}.`];
  }
  const clock = runningClock();
  if (clock?.isYours && clock.onReserve) return ["You lose if your reserve runs out.", "Move now."];
  if (claimIn() === 0) return [`${name} has gone.`, "Claim the game, or leave it for now."];
  if (claimIn() !== null) return [`${name} is away.`, ""];
  if (view.final) {
    if (rematch?.by === view.seat) return ["", `Waiting for ${name} to play again.`];
    if (rematch) return ["", `${name} would like to play again.`];
    if (table.setup.opponent === "bot") return [remark ? `${name}: “${remark}”` : "", ""];
    return [players[1 - view.seat].here ? "" : `${name} has left.`, ""];
  }
  if (view.upcard && !view.result) {
    // The coach says what to do next, and may want something other than the obvious.
    return [whatHappened(table), state.coach ? "" : whatNext(table, lifted, knockCards()[0])];
  }
  if (table.setup.opponent === "bot") return [view.upcard ? "" : "Shuffling…", ""];
  if (!view.legal.length) return [`Waiting for ${name}.`, ""];
  return [players[1 - view.seat].ready ? `${name} is ready.` : "", ""];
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
  const clock = runningClock();
  const claim = claimIn();
  if (claim)
    return html`<span class="clock" role="timer"><small>Claim in</small> ${minutes(claim)}</span>`;
  if (!clock) return "";
  const whose = clock.isYours ? "Your" : "Their";
  return html`<span class="clock ${classes({ urgent: clock.isUrgent })}" role="timer">
    <small
      >${clock.onReserve ? "Reserve" : table.view.turn === null ? "Deal in" : `${whose} time`}</small
    >
    ${minutes(clock.seconds)}
  </span>`;
}
