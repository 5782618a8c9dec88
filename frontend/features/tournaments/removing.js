/** The organiser removes a player or, with real cards, withdraws one who has gone home. */

import { html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { ask } from "./question.js";
import { act, isOrganiser, isOver, isOwn, nameOf, state, withRealCards } from "./state.js";

/** @param {Api.TournamentStanding} standing */
export function removeButton({ player, departure }) {
  if (!isOrganiser() || isOver() || departure === "removed" || isOwn(player.id)) return nothing;
  const values = { name: nameOf(player.id) };
  return html`<button
    class="remove close-up"
    aria-label=${_("Remove {name}", values)}
    title=${_("Remove {name}", values)}
    @click=${() => confirmRemoval(player, departure)}
  >
    ×
  </button>`;
}

/** @type {(player: Api.Entrant, departure: Api.Departure | null) => void} */
function confirmRemoval(player, departure) {
  const title = _("Remove {name}?", { name: nameOf(player.id) });
  const body = { player: player.id };
  const remove = { label: _("Remove"), press: () => act("remove", body), kind: "danger" };
  if (!withRealCards() || state.tournament.status === "open" || departure)
    return ask(title, removal(player), [remove]);
  const withdraw = { label: _("Gone home"), press: () => act("withdraw", body) };
  const instead = _("If they have only left early, choose Gone home, which counts as withdrawing.");
  ask(title, `${removal(player)} ${instead}`, [withdraw, remove]);
}

/** @param {Api.Entrant} player */
function removal({ kind }) {
  const { status, format } = state.tournament;
  if (status === "open")
    return kind === "typed" ? _("You can add the name again.") : _("They can’t join again.");
  const results =
    format === "round-robin"
      ? _("Their games will count for nobody else.")
      : _("Their opponents keep their results.");
  return `${_("They forfeit any game in play, get no place, and can’t come back.")} ${results}`;
}
