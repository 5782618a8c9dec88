/** Card animations: each card is rendered in its new place, then slid there from its old one. */

import { elements } from "../../lib/html.js";
import { settings } from "../../net/settings.js";
import { playedMoves } from "../../lib/played-moves.js";
import { dealNumber, hasMoved } from "../model/history.js";
import { moveDelayMs } from "../model/pacer.js";
import { FACE_DOWN } from "../model/pending-move.js";
import { state } from "../model/state.js";

const EASING = "cubic-bezier(0.3, 0.7, 0.2, 1)";
const LIFT_MS = 130;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let rendered = { id: "", deal: 0, moves: 0, rest: "" };

const cards = () => elements(".table [data-card]");

/** @param {string} selector */
const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();

/** Call before rendering, and call what it returns afterwards. */
export function captureCardPositions() {
  const { table, lifted, pendingLayoffs, dropCount } = state;
  const before = rendered;
  if (!table) return () => {};
  const hand = [table.hand.melds.join("/"), table.hand.unmelded];
  const rest = [
    lifted,
    pendingLayoffs,
    dropCount,
    !table.view.result,
    settings().sorting,
    hand,
  ].join();
  rendered = { id: table.id, deal: dealNumber(table), moves: table.view.history.length, rest };
  // A render that moves no card must not interrupt the animations that are running.
  if (JSON.stringify(before) === JSON.stringify(rendered)) return () => {};

  const isSameTable = before.id === table.id;
  // A page that has just been opened shows its hand at once.
  const isDeal = isSameTable
    ? before.deal !== rendered.deal
    : before.id !== "" && !hasMoved(table) && !table.view.result;
  const move =
    !isDeal && before.moves < rendered.moves ? playedMoves(table.view).at(-1) : undefined;
  const theirs = move?.seat === table.view.seat ? undefined : move?.action;
  const places = new Map(cards().map((card) => [card.dataset.card, card.getBoundingClientRect()]));
  const taken = document.querySelector(
    `.${theirs === "take" ? "pile" : "stock"} .card:last-of-type`,
  );
  const pickup = taken && { copy: taken.cloneNode(true), from: taken.getBoundingClientRect() };

  return () => {
    for (const card of cards()) {
      for (const animation of card.getAnimations()) animation.cancel();
      card.classList.remove("dragged");
      card.style.translate = "";
    }
    if (reducedMotion.matches || document.hidden || !(isSameTable || isDeal)) return;
    const duration = Math.max(LIFT_MS, moveDelayMs() * 0.55);
    const [stock, opponent] = [boxOf(".stock .card"), boxOf(".backs .card:last-child")];
    if (isDeal) return deal(stock, duration);

    for (const card of cards()) {
      const from = places.get(card.dataset.card);
      const isOnTop = card.matches(".pile .card:last-of-type");
      if (from) slide(card, from, duration);
      else if (card.matches(".hand .card")) slide(card, places.get(FACE_DOWN) ?? stock, duration);
      else if (isOnTop && theirs && theirs !== "take") slide(card, opponent, duration);
      else if (card.matches(".shown .card")) turnOver(card, duration);
    }
    if (pickup && opponent && (theirs === "take" || theirs === "draw")) {
      fly(/** @type {HTMLElement} */ (pickup.copy), pickup.from, opponent, duration * 1.3);
    }
  };
}

/**
 * A card to each player in turn, and then the up-card. Every button works meanwhile.
 * @type {(stock: DOMRect | undefined, duration: number) => void}
 */
function deal(stock, duration) {
  if (!stock || !moveDelayMs()) return;
  const step = duration * 0.14;
  /** @type {(selector: string, first: number) => void} */
  const dealTo = (selector, first) =>
    document.querySelectorAll(selector).forEach((card, place) => {
      const from = { ...offset(card.getBoundingClientRect(), stock), rotate: "-8deg", opacity: 0 };
      card.animate(
        [
          { ...from, pointerEvents: "none" },
          { opacity: 1, offset: 0.15 },
          { translate: "0 0", scale: 1, pointerEvents: "none" },
        ],
        { duration, delay: (first + place) * step, easing: EASING, fill: "backwards" },
      );
    });
  dealTo(".hand .card", 0);
  dealTo(".backs .card", 0.5);
  dealTo(".pile .card", 11);
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect | undefined} from
 * @param {number} travelMs
 */
function slide(card, from, travelMs) {
  if (!from) return;
  const to = card.getBoundingClientRect();
  const distance = Math.hypot(from.x - to.x, from.y - to.y);
  if (distance < 1) return;
  // A card that travels passes over the others; one that only makes room stays among them.
  const zIndex = Math.abs(from.y - to.y) > to.height / 2 ? 4 : "auto";
  const duration = distance < to.width / 2 ? LIFT_MS : travelMs;
  card.animate(
    [
      { ...offset(to, from), zIndex },
      { translate: "0 0", scale: 1, zIndex },
    ],
    { duration, easing: EASING },
  );
}

/** @type {(card: HTMLElement, duration: number) => Animation} */
const turnOver = (card, duration) => card.animate({ scale: ["0 1", "1 1"] }, { duration });

/**
 * A card on its way into the opponent's hand, where it is no longer rendered.
 * @type {(copy: HTMLElement, from: DOMRect, to: DOMRect, duration: number) => void}
 */
function fly(copy, from, to, duration) {
  copy.classList.add("in-flight");
  copy.style.cssText = `left: ${from.x}px; top: ${from.y}px; --card: ${from.width}px`;
  document.body.append(copy);
  const flight = copy.animate(
    [
      { opacity: 1, offset: 0.8 },
      { ...offset(from, to), opacity: 0 },
    ],
    { duration, easing: "ease-in-out" },
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** What puts a box at `here` over `there`. @type {(here: DOMRect, there: DOMRect) => Keyframe} */
function offset(here, there) {
  const across = there.x - here.x + (there.width - here.width) / 2;
  const down = there.y - here.y + (there.height - here.height) / 2;
  return { translate: `${across}px ${down}px`, scale: there.height / here.height };
}
