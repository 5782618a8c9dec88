/** Players' names, made fit to go in a sentence. */

const LONGEST_NAME = 12;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

// A flag, or a character with its accents, skin tone and whatever is joined to it. Firefox 115 has
// no Intl.Segmenter.
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200c|\u200d.)*/gsu;

/** A name's characters as a reader counts them. @type {(name: string) => string[]} */
export const letters = (name) => name.match(LETTER) ?? [];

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

/** @param {Api.Table} table */
export const opponentName = ({ players, view }) =>
  nameOf(players[1 - view.seat] ?? { id: null, name: "" });

/** @param {Api.Table} table */
export const hasDeletedAccount = ({ players, view, setup }) =>
  setup.opponent === "person" && players[1 - view.seat]?.id === null;

/** For a sentence that ends in a name, which may end in dots of its own. @param {string} text */
export const withoutDoubleStop = (text) => text.replace(/([.…]\u2069?)\.$/, "$1");
