/** Dragging a card: to the pile to discard it, or along the hand to sort it. */

import { _ } from "../../lib/i18n.js";
import { settings } from "../../net/settings.js";
import { discard, touchCard } from "../actions/moves.js";
import { moveCard } from "../model/sorting.js";
import { state, update } from "../model/state.js";

/** @import { Card } from "../../net/types.js" */

// An unsteady tap is still a tap.
const TOLERANCE_PX = 14;

/** @param {PointerEvent} down on the hand */
export function startDrag(down) {
  const hand = /** @type {HTMLElement} */ (down.currentTarget);
  const slot = /** @type {Element} */ (down.target).closest(".slot");
  const face = slot?.querySelector("svg");
  const card = face?.dataset.card;
  if (!face || !card || !down.isPrimary || down.button) return;

  const listeners = new AbortController();
  const { signal } = listeners;
  let isDragging = false;

  /** @param {PointerEvent} move */
  const onMove = (move) => {
    const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
    if (!move.isPrimary || (!isDragging && Math.hypot(x, y) < TOLERANCE_PX)) return;
    isDragging = true;
    hand.setPointerCapture(move.pointerId);
    face.classList.add("dragged");
    face.style.translate = `${x}px ${y}px`;
  };

  /** @param {PointerEvent} up */
  const onRelease = (up) => {
    if (!up.isPrimary) return;
    listeners.abort();
    if (!isDragging) return;
    suppressClick();
    if (up.type === "pointerup") drop(card, up, hand);
    update({ dropCount: state.dropCount + 1 });
  };

  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onRelease, { signal });
  addEventListener("pointercancel", onRelease, { signal });
}

/**
 * @param {Card} card
 * @param {PointerEvent} up
 * @param {HTMLElement} hand
 */
function drop(card, up, hand) {
  if (isOver(up, document.querySelector(".piles"), TOLERANCE_PX)) return discard(card);
  const slot = [...hand.querySelectorAll("button")].find((each) => isOver(up, each, 0));
  const other = slot?.dataset.key;
  if (!other || !state.table) return;
  if (other === card) {
    if (state.lifted !== card) touchCard(card);
  } else if (settings().sorting === "dragging") moveCard(state.table, card, other);
  else update({ errorText: _("To sort by hand, choose “By dragging” in Settings.") });
}

/** @type {(pointer: PointerEvent, element: Element | null, margin: number) => boolean} */
function isOver({ clientX: x, clientY: y }, element, margin) {
  if (!element) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** Some browsers end a drag with a click on the card. */
function suppressClick() {
  const options = { capture: true, once: true, signal: AbortSignal.timeout(0) };
  addEventListener("click", (click) => click.stopPropagation(), options);
}
