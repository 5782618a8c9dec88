/** A player may have each of their cuts begin with words of their own. */

export const LONGEST_CUT_WORDS = 32;

/** As much of a text as a cut can hold: "Café au lait!" gives "Cafeaulait". @param {string} text */
export const asCutWords = (text) =>
  text
    .normalize("NFKD")
    .replace(/[^a-z0-9]/gi, "")
    .slice(0, LONGEST_CUT_WORDS);
