// Evaluated in any page by looks.py. Lists the words that can't be read as they should be.
(isThorough) => {
  // A word that is wider than this share of the window has to be broken somewhere.
  const WIDEST_WORD = 0.75;
  // As in a sentence, and not within an address or a jumble of letters.
  const WORD = /(?<=^|[\s\p{Cf}\p{Pi}\p{Ps}])(\p{Lu}?\p{Ll}+|\d+)/gu;
  const faults = new Set();
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const range = document.createRange();
  const quoted = (node) => `"${node.data.trim().slice(0, 40)}"`;

  function boxesOf(node, start = 0, end = node.length) {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  function checkBreaks(node) {
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const parts = boxesOf(node, index, index + word.length);
      // The hyphen that ends the line before is measured with the syllable that follows it.
      if (node.data[index - 1] === "\u00ad" && parts.length > 1) parts.shift();
      const isBroken = parts.some(({ top }) => top > parts[0].top + 1);
      const width = parts.reduce((sum, part) => sum + part.width, 0);
      if (isBroken && width < WIDEST_WORD * innerWidth) faults.add(`broken: "${word}"`);
    }
  }

  /** The lines that show, and the box that they move with as the page scrolls. */
  function checkClipping(node, lines) {
    for (let frame = node.parentElement; frame !== document.body; frame = frame.parentElement) {
      const { clipPath, overflowX, overflowY, position, textOverflow, webkitLineClamp } =
        getComputedStyle(frame);
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const isOutside = lines.some((line) => line.left < left - 1 || line.right > right + 1);
      // Either hides words on purpose.
      if (clipPath !== "none" || webkitLineClamp !== "none") return { lines: [] };
      if (overflowX === "auto" || overflowY === "auto") return { lines, layer: frame };
      if (isOutside && textOverflow === "ellipsis") {
        if (hasRoom) faults.add(`cut short: ${quoted(node)}`);
        return { lines: [] };
      }
      if (isOutside && (overflowX !== "visible" || frame.matches(".button, .sheet, td, th"))) {
        faults.add(`clipped: ${quoted(node)}`);
      }
      const isBelow = lines.some((line) => line.y + line.height / 2 > bottom || line.bottom < top);
      if (isBelow && overflowY !== "visible") faults.add(`clipped: ${quoted(node)}`);
      if (/absolute|fixed|sticky/.test(position)) return { lines, layer: frame };
    }
    return { lines };
  }

  const textSize = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const hasRoom = innerWidth / textSize > 50;
  const shown = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".spoken, .skip, svg, select, textarea")) continue;
    const lines = boxesOf(node);
    if (!lines.length || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (lines.length > 1 && !parent.closest("code")) checkBreaks(node);
    if (isThorough) shown.push({ node, ...checkClipping(node, lines) });
  }

  // A line's box is taller than its letters, so neighbours may share a little.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.max(a.height, b.height) / 3;
  for (const [place, one] of shown.entries()) {
    for (const other of shown.slice(place + 1)) {
      if (
        one.layer === other.layer &&
        one.lines.some((a) => other.lines.some((b) => overlap(a, b)))
      )
        faults.add(`${quoted(one.node)} overlaps ${quoted(other.node)}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("scrolls sideways");
  return [...faults];
};
