/** The Play menu's list of the games that only this device has, and the way to start one. */

import { gameWith, scoreInBrief } from "../../lib/hollywood.js";
import { html, list, nothing } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { formatTime } from "../../lib/time.js";
import { hankAtLevel } from "../../lib/labels.js";
import { bothNames } from "../../lib/names.js";
import { errorText } from "../../net/api.js";
import { confirmLeaving } from "../../table/actions/games.js";
import { goTo, row, tag } from "../../table/dialogs/game-lists.js";
import { state, update } from "../../table/model/state.js";
import { ask } from "../../table/widgets/dialog.js";
import { COPY, HAS_SITE, notes, ROOT } from "./device.js";
import { playOnDevice } from "./keeping/dialog.js";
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
    if (!COPY && notes().isKept) rows.unshift(offerRow());
    if (!rows.length) return nothing;
    return html`<h3>${HAS_SITE ? _("On this device") : _("My games")}</h3>
      ${list(rows, "plain-list")}`;
  };
}

const offerRow = () =>
  row(
    _("Play on this device"),
    _("A game that needs no signal"),
    tag(pgettext("move", "Deal")),
    playOnDevice,
  );

/** An export's finished games are on its page of results. @param {Game} game */
const isListed = (game) =>
  isOnlyHere(game) && (game.ending ? HAS_SITE : game.id !== state.latest?.id);

/** @param {Game} game */
function gameRow(game) {
  const { setup, view } = game.shown.table;
  const name = setup.names ? bothNames(setup.names) : hankAtLevel(String(setup.level));
  const score = view.final
    ? scoreInBrief(view.final.totals)
    : scoreInBrief(view.scores, view.games && gameWith(view.games, view.scores));
  const about = `${score} · ${formatTime(game.touchedAt)}`;
  if (!game.ending) return row(name, about, nothing, () => open(game));
  return game.refusal
    ? row(name, about, tag(pgettext("game", "Refused"), "plain"), () => explainRefusal(game))
    : row(name, about, tag(pgettext("game", "Not sent yet"), "plain"), () => explainWait(game));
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
