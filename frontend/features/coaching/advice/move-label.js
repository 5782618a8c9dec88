/** A move in words, for `withCards` or `aloud`. */

import { pretty } from "../../../lib/cards.js";
import { _ } from "../../../lib/i18n.js";

/**
 * "Discard the 7♥"
 * @param {string} move
 * @param {Api.Card | null} [top] the top discard, which a take doesn't name
 * @param {{ isGin?: boolean }} [options] isGin: a knock would leave no deadwood
 */
export function moveLabel(move, top, { isGin = false } = {}) {
  const [action, named] = move.split(" ");
  if (action === "pass") return _("Pass");
  if (action === "draw") return _("Draw from the stock");
  if (action === "big-gin") return _("Call big gin");
  if (action === "take") {
    return top ? _("Take the {card}", { card: pretty(top) }) : _("Take the top discard");
  }
  const card = pretty(named);
  if (action === "discard") return _("Discard the {card}", { card });
  return isGin
    ? _("Go gin, discarding the {card}", { card })
    : _("Knock with the {card}", { card });
}

/** What would follow a take: "then discard the 7♥". @type {(move: string, isGin: boolean) => string} */
export function followUpLabel(move, isGin) {
  const [action, named] = move.split(" ");
  const card = pretty(named);
  if (action === "discard") return _("then discard the {card}", { card });
  return isGin
    ? _("then go gin, discarding the {card}", { card })
    : _("then knock with the {card}", { card });
}
