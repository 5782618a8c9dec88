/**
 * A double tap counts once. Its first half may put something else under the finger: Take where
 * Next hand was, or the stock where a menu was.
 */

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
// Where a second tap means something: it discards, reads on, or selects a word.
const REPEATABLE = ".hand, .coached, input, label";

export function ignoreDoubleTaps() {
  let isTouch = false;
  /** @type {MouseEvent | null} */
  let first = null;

  /** Safari on a phone counts every tap as a first. @param {MouseEvent} click */
  const followsFirst = ({ timeStamp, x, y }) =>
    first !== null &&
    timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;

  /** @param {MouseEvent} click */
  function filterClick(click) {
    if (!click.detail) return; // from the keyboard
    const isSecond = click.detail === 2 || (isTouch && followsFirst(click));
    first = isSecond ? null : click;
    if (!isSecond || /** @type {Element} */ (click.target).closest(REPEATABLE)) return;
    click.preventDefault();
    click.stopPropagation();
  }

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
  addEventListener("click", filterClick, { capture: true });
}
