/** Sentences sit in boxes of a fixed size, so that no card moves when the words change. */

const BOXES = ".status, .bubble";
const SMALLEST_PX = 11;

/** Call after drawing. A long name or a wide font makes the words smaller, rather than spill. */
export function fitWords() {
  for (const box of document.querySelectorAll(BOXES)) {
    const words = /** @type {HTMLElement} */ (box.firstElementChild);
    words.style.fontSize = "";
    let size = parseFloat(getComputedStyle(words).fontSize);
    while (box.scrollHeight > box.clientHeight + 1 && size > SMALLEST_PX) {
      words.style.fontSize = `${(size -= 0.5)}px`;
    }
  }
}
