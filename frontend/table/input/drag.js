/** Dragging a card: to the pile to discard it, or along the hand to sort it. */

import { abortAfter } from "../../lib/durations.js";
import { _ } from "../../lib/i18n.js";
import { settings } from "../../net/settings.js";
import { discard, touchCard } from "../actions/moves.js";
import { moveCard } from "../model/sorting.js";
import { state, update } from "../model/state.js";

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

/** @type {(card: Api.Card, up: PointerEvent, hand: HTMLElement) => unknown} */
function drop(card, up, hand) {
  if (isOver(up, document.querySelector(".piles"), TOLERANCE_PX)) return discard(card);
  const slot = nearestSlot(up, hand);
  const other = slot?.dataset.key;
  if (!other || !state.table) return;
  if (other === card) {
    if (state.lifted !== card && isOver(up, slot, 0)) touchCard(card);
  } else if (settings().sorting === "dragging") moveCard(state.table, card, other);
  else update({ errorText: _("To sort the cards yourself, choose “By dragging” in Settings.") });
}

/**
 * The nearest card of the nearest row, so that a drop past either end of a row goes to that end.
 * @type {(pointer: PointerEvent, hand: HTMLElement) => HTMLElement | undefined}
 */
function nearestSlot({ clientX: x, clientY: y }, hand) {
  /** @type {(at: number, from: number, to: number) => number} */
  const gap = (at, from, to) => Math.max(from - at, 0, at - to);
  const { top, bottom } = hand.getBoundingClientRect();
  if (gap(y, top, bottom) > 0) return undefined;
  const slots = [...hand.querySelectorAll("button")].map((slot) => {
    const box = slot.getBoundingClientRect();
    return { slot, down: gap(y, box.top, box.bottom), across: gap(x, box.left, box.right) };
  });
  return slots.sort((a, b) => a.down - b.down || a.across - b.across)[0]?.slot;
}

/** @type {(pointer: PointerEvent, element: Element | null, margin: number) => boolean} */
function isOver({ clientX: x, clientY: y }, element, margin) {
  if (!element) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** Some browsers end a drag with a click on the card. */
function suppressClick() {
  const options = { capture: true, once: true, signal: abortAfter(0) };
  addEventListener("click", (click) => click.stopPropagation(), options);
}
