/** The Play menu's list of the games that only this device has. */

import { html, list, nothing } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { hankAtLevel } from "../../lib/labels.js";
import { errorText } from "../../net/api.js";
import { confirmLeaving } from "../../table/actions/games.js";
import { goTo, row, tag } from "../../table/dialogs/game-lists.js";
import { state, update } from "../../table/model/state.js";
import { ask } from "../../table/widgets/dialog.js";
import { COPY, HAS_SITE, ROOT } from "./device.js";
import { isOnlyHere, ownGames } from "./owners.js";
import { explainRefusal, saveRecord } from "./refusals.js";
import { storeListeners } from "./store.js";

/** @import { Game } from "./store.js" */

/** @param {() => boolean} isOpen */
export function deviceGames(isOpen) {
  /** @type {Game[]} */
  let games = [];

  async function read() {
    if (!isOpen()) return void storeListeners.delete(read);
    games = await ownGames().catch((error) => (errorText(error), []));
    update();
  }

  storeListeners.add(read);
  read();
  return () => {
    const rows = games.filter(isListed).reverse().map(gameRow);
    if (!rows.length) return nothing;
    return html`<h3>${HAS_SITE ? _("On this device") : _("My games")}</h3>
      ${list(rows, "plain-list")}`;
  };
}

/** An export's finished games are on its page of results. @param {Game} game */
const isListed = (game) =>
  isOnlyHere(game) && (game.ending ? HAS_SITE : game.id !== state.latest?.id);

/** @param {Game} game */
function gameRow(game) {
  const { setup, view } = game.shown.table;
  const name = hankAtLevel(String(setup.level));
  const score = _("{yours} to {theirs}", { yours: view.scores[0], theirs: view.scores[1] });
  if (!game.ending) return row(name, score, nothing, () => open(game));
  return game.refusal
    ? row(name, score, tag(pgettext("game", "Refused"), "plain"), () => explainRefusal(game))
    : row(name, score, tag(pgettext("game", "Not sent yet"), "plain"), () => explainWait(game));
}

/** @param {Game} game */
const open = ({ id }) =>
  COPY ? goTo(id) : confirmLeaving(() => location.assign(`${ROOT}?game=${id}`));

/** @param {Game} game */
const explainWait = (game) =>
  ask(pgettext("game", "Not sent yet"), _("It stays on this device until the site has taken it."), [
    { label: _("Close") },
    { label: _("Save the record"), press: () => saveRecord(game) },
  ]);
