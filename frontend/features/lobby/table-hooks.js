/** Tables at which the site has chosen the opponent: by "Play anyone", or for a ranked game. */

import { accountAddress } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { storedList } from "../../lib/stored-list.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../../table/actions/games.js";
import { state } from "../../table/model/state.js";

// The clock of a table that "Play anyone" opens.
const USUAL_MOVE_SECONDS = 60;
const paired = storedList("paired-tables", 10);

/** Call with the table that "Play anyone" gave, before sitting at it. @param {Api.Table} table */
export function notePaired(table) {
  const isHost = table.view.seat === 0;
  if (!isHost) paired.add(table.id);
  return table;
}

/** Whether the player was seated without seeing terms that are not the usual. @param {Api.Table} table */
function hasUnseenTerms({ id, view, setup }) {
  if (!paired.has(id)) return false;
  const usual = /** @type {Record<string, unknown>} */ (state.site.presets[state.site.rules]);
  const hasOtherRules = Object.entries(view.rules).some(([rule, value]) => value !== usual[rule]);
  return hasOtherRules || setup.move_seconds !== USUAL_MOVE_SECONDS;
}

export const seekRanked = () => takeSeat(post("/ranked"));

/** @type {Hooks.Table} */
export default {
  route(query) {
    if (!query.has("ranked")) return null;
    if (state.site.player?.kind === "account") return seekRanked();
    return Promise.resolve(location.replace(accountAddress("sign-in", "/?ranked") ?? "/"));
  },

  tableKind: (table) =>
    table.setup.ranked
      ? { playAgain: seekRanked, waiting: { text: _("A ranked game."), cancel: _("Cancel") } }
      : hasUnseenTerms(table) && { showsTerms: true },

  noSeat: ({ seating, status, host }) =>
    seating === "ranked" &&
    status === "waiting" && {
      title: _("This seat is kept"),
      text: _("{name} is waiting for a ranked game, and the site chooses the opponent.", {
        name: shortName(host),
      }),
    },
};
