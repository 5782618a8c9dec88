import { _ } from "../../lib/i18n.js";
import { state } from "./state.js";

/** What follows from changing a result of this round. @param {number} round */
export function consequence(round) {
  const { status, format, rounds, planned_rounds: planned } = state.tournament;
  if (status === "finished") {
    return format === "knockout" && round < planned
      ? _(
          "The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.",
        )
      : _(
          "The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.",
        );
  }
  return format === "knockout" && round < rounds.length
    ? _("The next round changes to match, which may stop a game. Everyone will see the change.")
    : _("Everyone will see the change.");
}
