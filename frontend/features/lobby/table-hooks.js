/** Tables at which the site has chosen the opponent: by "Play anyone", or for a ranked game. */

import { accountAddress } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { storedList } from "../../lib/stored-list.js";
import { areSameRules, inFull } from "../../lib/terms.js";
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

/** @param {Api.Rules} rules */
const areSiteRules = (rules) => areSameRules(rules, inFull(state.site));

/** Whether the player was seated without seeing terms that are not the usual. @param {Api.Table} table */
function hasUnseenTerms({ id, view, setup }) {
  return paired.has(id) && (!areSiteRules(view.rules) || setup.move_seconds !== USUAL_MOVE_SECONDS);
}

export const seekRanked = () => takeSeat(post("/ranked"));

/** @type {Hooks.Table & Hooks.EveryPage} */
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

  calledOffWording: ({ setup, view }) =>
    setup.ranked &&
    state.site &&
    !areSiteRules(view.rules) && {
      text: _(
        "The site’s rules have changed. To play ranked by the new ones, choose Ranked again.",
      ),
    },

  noSeat: ({ seating, status, host }) =>
    seating === "ranked" &&
    status === "waiting" && {
      title: _("This seat is reserved"),
      text: _("{name} is waiting for a ranked game, and the site chooses the opponent.", {
        name: shortName(host),
      }),
    },
};
