/** What a player must be told before the first deal, while leaving still counts for nobody. */

import { firstAnswer } from "../../lib/hooks.js";
import { kindOf } from "./state.js";

/** A ranked game between two who have met too often. @param {Api.Table} table */
export const isUnrated = ({ setup, rated }) => setup.ranked && !rated;

/** @param {Api.Table} table */
export const mustAskBeforeDeal = (table) => isUnrated(table) || kindOf(table).showsTerms;

/** Whether two people are seated, and no card has been dealt. @param {Api.Table} table */
export const isBeforeFirstDeal = ({ status, setup, view }) =>
  status === "playing" && setup.opponent === "person" && !view.upcard;

/**
 * Whether only the second player is awaited, at a table that will wait for another if they go.
 * @param {Api.Table} table
 */
export const awaitsStranger = (table) =>
  !table.setup.private &&
  !table.previous &&
  !firstAnswer("organiser", table) &&
  table.players[0].ready &&
  !table.players[1]?.ready;
