/** The opponent in a sentence. */

import { nameOf } from "../../lib/names.js";

/** @import { Table } from "../../net/types.js" */

/** @param {Table} table */
export const opponentName = ({ players, view }) =>
  nameOf(players[1 - view.seat] ?? { id: null, name: "" });

/** @param {Table} table */
export const hasDeletedAccount = ({ players, view, setup }) =>
  setup.opponent === "person" && players[1 - view.seat]?.id === null;

/** For a sentence that ends in a name, which may end in dots of its own. @param {string} text */
export const withoutDoubleStop = (text) => text.replace(/([.…]\u2069?)\.$/, "$1");
