/** Players' names, made fit to go in a sentence. */

const LONGEST_NAME = 12;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A name's characters as a reader counts them. @param {string} name */
export const letters = (name) =>
  Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

/** Stops a right-to-left name from reordering the words around it. @param {string} name */
export const isolate = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** The site's own words for a deleted account are never cut. @param {{ id: string | null, name: string }} player */
export const nameOf = ({ id, name }) => (id === null ? name : shortName(name));

/** A name cut to fit in a sentence, and isolated. @param {string} name */
export function shortName(name) {
  const all = letters(name);
  const start = all.slice(0, LONGEST_NAME - 2).join("");
  return isolate(all.length > LONGEST_NAME ? `${start.replace(/ \S?$/, "")}…` : name);
}
