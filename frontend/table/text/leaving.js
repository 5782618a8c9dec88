/** What it costs to leave a game, to resign it, or to start another beside it. */

import { isOnShortClock, otherGames } from "../../feed/store.js";
import { _ } from "../../lib/i18n.js";
import { opponentName, opponentOf } from "../../lib/names.js";
import { playedMoves } from "../../lib/played-moves.js";
import { dealNumber } from "../model/history.js";
import { kindOf, state } from "../model/state.js";

/** @param {Api.Table} table a game against a person */
export function costOfLeaving(table) {
  const { move_seconds: isTimed, allows } = table.setup;
  const values = { name: opponentName(table) };
  if (!dealNumber(table)) {
    const { costOfLeavingUndealt: special } = kindOf(table);
    if (special) return special;
    return isTimed
      ? _(
          "It stays open in the Play menu. If the cards are dealt while you are away, you can lose on time.",
        )
      : _("It stays open in the Play menu. Until the deal, it counts for nobody.");
  }
  if (table.clock?.stopped) {
    return _("It stays open in the Play menu. Once your clock starts again, you can lose on time.");
  }
  if (isTimed) {
    return _("It stays open in the Play menu. Your clock keeps running, and you can lose on time.");
  }
  return allows.includes("idle-claim")
    ? _(
        "It stays open in the Play menu. If you make no move for ten minutes on your turn, {name} may claim it.",
        values,
      )
    : _(
        "It stays open in the Play menu. If you are away for ten minutes on your turn, {name} may claim it.",
        values,
      );
}

/** @param {Api.Table} table a game that has been dealt */
export function costOfResigning(table) {
  const values = { name: opponentName(table) };
  const { costOfResigning: special } = kindOf(table);
  if (special) return special;
  if (!table.rated) return _("{name} will win it.", values);
  const discards = playedMoves(table.view).filter(({ action }) => action === "discard");
  return table.sheet.length || discards.length > 1
    ? _("{name} will win it, and the loss counts against your rating.", values)
    : _(
        "{name} will win it, and the loss counts against your rating. Theirs stays as it is until you have each finished a turn.",
        values,
      );
}

/** For whatever may start a game with a short clock. Empty unless the player is in one already. */
export function secondClockWarning() {
  const { latest } = state;
  const other = otherGames().find(isOnShortClock);
  const opponent =
    latest && isOnShortClock(latest) ? opponentName(latest) : other && opponentOf(other);
  if (!opponent) return "";
  return _(
    "Your timed game with {name} is still going. With two clocks running at once, you can lose either game on time.",
    { name: opponent },
  );
}
