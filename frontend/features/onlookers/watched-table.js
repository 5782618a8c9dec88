/** The table as someone standing by sees it: two seats, the piles, and what has just happened. */

import { cardBack, fan } from "../../lib/cards.js";
import { formatClock } from "../../lib/durations.js";
import { gamesEnded, gameWith, scoredIn, whyMatchWasWon } from "../../lib/hollywood.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html, nothing, primaryLink } from "../../lib/html.js";
import { _, markup, ngettext } from "../../lib/i18n.js";
import { gameName } from "../../lib/labels.js";
import { spokenGroups } from "../../lib/melds.js";
import { nameOf } from "../../lib/names.js";
import { playedMoves } from "../../lib/played-moves.js";
import {
  deadwoodLabel,
  laidDown,
  narrateGame,
  narrateHand,
  narrateMove,
} from "../../pages/narration.js";
import { playerName } from "./labels.js";

/** A void hand has no showdown. @type {(result: Api.PublicView["result"]) => Api.Result | null} */
export const showdownOf = (result) => (result && "melds" in result ? result : null);

/** @type {(showdown: Api.Result, seat: number) => unknown} */
export function faceUp(showdown, seat) {
  const layout = laidDown(showdown, seat);
  const { melds, unmelded, laidOff } = layout;
  return html`${spokenGroups(layout)}
    <div class="cards" aria-hidden="true">
      ${[...melds, unmelded].filter(({ length }) => length).map(fan)}
      ${laidOff.length ? html`<span class="laid-off">${fan(laidOff)}</span>` : nothing}
    </div>
    <p class="deadwood quiet">${deadwoodLabel(layout)}</p>`;
}

/** @param {number} count */
const faceDown = (count) =>
  html`<div class="cards">
    <span class="fan" role="img" aria-label=${ngettext("{count} card", "{count} cards", count)}>
      ${Array.from({ length: count }, cardBack)}
    </span>
  </div>`;

/** @type {(table: Api.WatchedTable, seat: number, elapsed: number) => unknown} */
function place(table, seat, elapsed) {
  const { players, status, view, setup } = table;
  const player = players[seat];
  if (!player)
    return html`<div class="seat"><p class="plate quiet">${_("An empty seat")}</p></div>`;
  const showdown = showdownOf(view.result);
  const isAway = status === "playing" && !player.here && !setup.slow;
  const isMarked = (view.final?.winner ?? view.turn) === seat;
  return html`<div class="seat ${isMarked ? "marked" : ""}" data-seat=${seat}>
    <p class="plate">
      <strong>${playerName(player)}</strong>
      ${isAway ? html`<small>${_("away")}</small>` : nothing} ${clockOf(table, seat, elapsed)}
      ${view.games ? html`<small class="quiet">${gameName(gameWith(view.games, view.scores))}</small>` : nothing}
      <span class="score"><span class="spoken">${_("Points")}</span> ${view.scores[seat]}</span>
    </p>
    ${showdown ? faceUp(showdown, seat) : view.upcard ? faceDown(view.held[seat]) : nothing}
  </div>`;
}

/** @param {Api.PublicView} view */
const piles = ({ stock, discards, rules, result }) =>
  html`<div class="piles">
    <span class="quiet">${markup("Stock {count}", { count: html`<b>${stock}</b>` })}</span>
    ${cardBack()}
    <div
      class="discards"
      role="group"
      aria-label=${discards.length ? _("Discards") : _("No discards")}
    >
      ${fan(rules.look_back || result ? discards : discards.slice(-1))}
    </div>
  </div>`;

/** Under Hollywood, what the last hand on the sheet did. @param {Api.WatchedTable} table */
export function inTheGames({ sheet, view: { games }, players }) {
  const line = sheet.at(-1);
  return games && line ? `${scoredIn(line)} ${gamesEnded(line, games, players.map(nameOf))}` : "";
}

/** The main thing to say, and what goes beside it. @type {(table: Api.WatchedTable) => unknown[]} */
function situation(table) {
  const { status, players, view, called_off: calledOff } = table;
  const names = players.map(nameOf);
  if (status === "waiting") return [_("{name} is waiting for an opponent.", { name: names[0] })];
  if (calledOff) {
    const why = firstAnswer("gameKind", table)?.whyCalledOff;
    return [why || _("This game was called off before the first deal.")];
  }
  if (view.final) {
    const isPlayedOut = view.final.reason === "target";
    const why = view.games && isPlayedOut ? whyMatchWasWon(view.games, view.final) : "";
    const lastHand = view.result ? `${narrateHand(names, view.result)} ${inTheGames(table)}` : "";
    return [narrateGame(names, view.final), `${lastHand} ${why}`.trim()];
  }
  if (view.result) {
    const next = `${inTheGames(table)} ${_("Waiting for the next deal.")}`;
    return [narrateHand(names, view.result), next.trim()];
  }
  if (view.turn === null) return [_("Waiting for the first deal.")];
  const { seat = view.dealer, action = "deal", card = null } = playedMoves(view).at(-1) ?? {};
  return [
    narrateMove(names[seat], action, card),
    _("It’s {name}’s turn.", { name: names[view.turn] }),
  ];
}

/** @type {(table: Api.WatchedTable, elapsed: number) => unknown} */
export function watchedTable(table, elapsed) {
  const { view } = table;
  const [main, beside] = situation(table);
  const showsPiles = view.upcard && !view.final && !showdownOf(view.result);
  return html`<section class="felt" aria-label=${_("The table")}>
    ${place(table, 0, elapsed)}
    <div class="middle ${view.turn === null ? "paused" : ""}">
      ${showsPiles ? piles(view) : nothing}
      <p class="situation" role="status"><b>${main}</b> <span>${beside}</span></p>
      ${table.rematch_id ? primaryLink(`/w/${table.rematch_id}`, _("Watch the rematch")) : nothing}
    </div>
    ${place(table, 1, elapsed)}
  </section>`;
}

/** Counted down from when it was sent. @type {(table: Api.WatchedTable, seat: number, sinceSent: number) => unknown} */
export function clockOf({ clock, view }, seat, sinceSent) {
  const sent = clock?.left[seat] ?? null;
  if (!clock || sent === null) return nothing;
  const elapsed = clock.stopped ? 0 : sinceSent;
  const onReserve = view.turn !== null && sent <= elapsed;
  const seconds = Math.max(0, Math.ceil(sent - elapsed + (onReserve ? clock.reserve[seat] : 0)));
  return html`<span class="time ${onReserve ? "reserve" : ""}" role="timer">
    ${onReserve ? html`<small>${_("Reserve")}</small>` : nothing} ${formatClock(seconds)}
  </span>`;
}
