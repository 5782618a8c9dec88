/** When and how the next round opens, with real cards. Only the organiser opens it. */

import { button, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { ask } from "../question.js";
import { act, isHeldUp, isLastRound, state } from "../state.js";

/** For the organiser, while the tournament is in play. */
export function howItGoesOn() {
  const { held, rounds } = state.tournament;
  const values = { number: rounds.length + 1 };
  if (isLastRound()) {
    return isHeldUp()
      ? _("Every result is in. Check them, and then finish the tournament.")
      : _("This is the last round. When every result is in, you finish the tournament.");
  }
  if (isHeldUp()) return _("Every result is in. Round {number} waits for you to open it.", values);
  return held
    ? _("There is a pause after this round, until you open round {number}.", values)
    : _("When every result is in, you open round {number}.", values);
}

export function redrawButton() {
  const { can_redraw: canRedraw, rounds } = state.tournament;
  if (!canRedraw) return nothing;
  const label = _("Redo the draw");
  const number = rounds.length;
  const press = () => act(`rounds/${String(number)}/redraw`);
  return button(label, () =>
    ask(
      _("Redo the draw for round {number}?", { number }),
      _("It takes in late arrivals and corrected results. People may have to change tables."),
      [{ label, press, kind: "primary" }],
    ),
  );
}
