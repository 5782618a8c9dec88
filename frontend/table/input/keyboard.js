/** The keyboard: arrows between the cards and the piles, and a focus that is never lost. */

import { elements } from "../../lib/html.js";
import { settings } from "../../net/settings.js";
import { lowerCard } from "../actions/moves.js";
import { moveCard } from "../model/sorting.js";
import { state, update } from "../model/state.js";

/** @param {string | null | undefined} key */
const keyed = (key) => elements(`.table [data-key="${key}"]`)[0];

const focusedKey = () => /** @type {HTMLElement | null} */ (document.activeElement)?.dataset?.key;

/** @param {KeyboardEvent} event */
export function handleKey(event) {
  // A held Enter would draw a card, lift it and discard it.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (state.dialog || state.entryPanel || event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) moveAlong(step, event.shiftKey);
  else if (event.key === "ArrowUp") keyed("stock")?.focus();
  else if (event.key === "ArrowDown")
    (keyed(state.lifted) ?? elements(".hand button").at(-1))?.focus();
  else if (event.key === "Escape") lowerCard();
}

/**
 * @param {number} step
 * @param {boolean} withCard whether the card comes along
 */
function moveAlong(step, withCard) {
  const key = focusedKey();
  const isOnPile = key === "stock" || key === "pile";
  const buttons = elements(isOnPile ? ".piles button" : ".hand button");
  const place = buttons.findIndex((button) => button.dataset.key === key);
  const next = buttons.at(place < 0 ? Math.min(step, 0) : (place + step) % buttons.length);
  const isSorting = withCard && !isOnPile && place >= 0 && settings().sorting === "dragging";
  if (!isSorting || !state.table) return next?.focus();
  moveCard(state.table, String(key), String(next?.dataset.key));
  update({ dropCount: state.dropCount + 1 });
}

/**
 * Call before rendering, and call what it returns afterwards. Buttons are reused as the hand is
 * sorted, so the focus has to follow the card; where that has gone, it goes to what comes next.
 */
export function captureFocus() {
  const key = focusedKey();
  const byKeyboard = Boolean(document.activeElement?.matches(":focus-visible"));
  const held = elements(".hand button").length;
  return () => {
    if (!key || state.dialog) return;
    if (!byKeyboard) {
      // Focus from a touch is invisible, and must not appear on some other card.
      if (focusedKey() !== key) elements(":focus")[0]?.blur();
      return;
    }
    const drawn =
      elements(".hand button").length > held ? keyed(state.table?.view.drawn) : undefined;
    const next = ["tally", "next", "take", "stock", "menu"].map(keyed).find(Boolean);
    (drawn ?? keyed(key) ?? next)?.focus();
  };
}
