/** A slow game's deal waits for nobody, so the browser lodges its cut beforehand, unasked. */

import { errorText, post } from "../../net/api.js";
import { cutFor, noteCutAccepted } from "../deal-check/checker.js";

/** @type {Set<string>} the commitments that a cut is on its way for */
const underWay = new Set();

/** Call with every table. If a cut doesn't arrive, the next table sends it again. @param {Api.Table} table */
export async function cutEarly(table) {
  const { id, version, view, players, next_commitment: commitment } = table;
  const isDue = view.legal.includes("ready");
  if (!commitment || isDue || players[view.seat].ready || underWay.has(commitment)) return;
  underWay.add(commitment);
  const cut = cutFor(table);
  await post(`/tables/${id}/moves`, { version, move: `ready ${cut}` })
    .then(() => noteCutAccepted(table, cut), errorText)
    .finally(() => underWay.delete(commitment));
}
