/** Sentences sit in boxes of a fixed size, so that no card moves when the text changes. */

const BOXES = ".status, .bubble";
const SMALLEST_PX = 11;

/** Call after rendering. A long name or a wide font makes the text shrink, rather than overflow. */
export function fitText() {
  for (const box of document.querySelectorAll(BOXES)) {
    const text = /** @type {HTMLElement} */ (box.firstElementChild);
    text.style.fontSize = "";
    let size = parseFloat(getComputedStyle(text).fontSize);
    while (box.scrollHeight > box.clientHeight + 1 && size > SMALLEST_PX) {
      text.style.fontSize = `${(size -= 0.5)}px`;
    }
  }
}
