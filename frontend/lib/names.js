/** Players' names, made fit to go in a sentence. */

import { _ } from "./i18n.js";

const LONGEST_NAME = 12;
const ROOM_FOR_NAMES = "(min-width: 48rem) and (min-height: 33rem)";
// Up to the last break between words, if that leaves more than a title or an initial.
const WHOLE_WORDS = /^.{3,}[^ -](?=[ -])/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

// A flag, or a character with its accents, skin tone and whatever is joined to it. Firefox 115 has
// no Intl.Segmenter.
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{EMod}|[\u{e0020}-\u{e007f}]|\u200c|\u200d.)*/gsu;

/** A name's characters as a reader counts them. @type {(name: string) => string[]} */
export const letters = (name) => name.match(LETTER) ?? [];

/** Stops a right-to-left name from reordering the words around it. @param {string} name */
export const isolate = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** As against one that the site gave to a guest. @param {string} name */
export function isChosenName(name) {
  const [number] = /\d+/.exec(name) ?? [""];
  const given = [_("Guest {number}", { number }), `Guest ${number}`];
  return !given.includes(name) && !name.endsWith("(guest)");
}

/** A name that the site gave says "guest" already. @type {(name: string, kind?: string | null) => boolean} */
export const needsGuestMark = (name, kind) => kind === "guest" && isChosenName(name);

/** So that no bot passes for a person. @type {(name: string, kind?: string | null) => string} */
export const marked = (name, kind) => (kind === "bot" ? _("{name} (bot)", { name }) : name);

/** Hank, and the site's own words for a deleted account, are left as they are. @param {{ id: string | null, name: string, kind?: string | null }} player */
export const nameOf = ({ id, name, kind }) => (id === null ? name : marked(shortName(name), kind));

/** Of a game in one of the player's lists. @param {{ opponent: string | null, opponent_kind: string | null }} game */
export const opponentOf = (game) => marked(shortName(game.opponent ?? ""), game.opponent_kind);

/** A name that fits in a sentence, and is isolated. It loses whole words if it can. @param {string} name */
export function shortName(name) {
  const all = letters(name);
  if (all.length <= LONGEST_NAME || matchMedia(ROOM_FOR_NAMES).matches) return isolate(name);
  const words = all
    .slice(0, LONGEST_NAME + 1)
    .join("")
    .match(WHOLE_WORDS)?.[0];
  return isolate(`${words ?? all.slice(0, LONGEST_NAME - 2).join("")}…`);
}

/** @param {{ setup: Api.Setup }} table */
export const isSameDevice = ({ setup }) => setup.opponent === "same-device";

/** @type {(table: Api.Table, seat: number) => string} */
export const nameAt = ({ players, setup }, seat) =>
  setup.names ? shortName(setup.names[seat]) : nameOf(players[seat] ?? { id: null, name: "" });

/** @param {Api.Table} table */
export const opponentName = (table) => nameAt(table, 1 - table.view.seat);

/** Two on one device read the same screen, so neither is "you". @type {(table: Api.Table, seat: number | null) => boolean} */
export const isYou = (table, seat) => seat === table.view.seat && !isSameDevice(table);

/** Over the column or the cards of the seat that is shown. @param {Api.Table} table */
export const ownName = (table) => (isSameDevice(table) ? nameAt(table, table.view.seat) : _("You"));

/** @param {string[]} names */
export const bothNames = ([first, second]) =>
  _("{first} and {second}", { first: shortName(first), second: shortName(second) });

/** @param {Api.Table} table */
export const hasDeletedAccount = ({ players, view, setup }) =>
  setup.opponent === "person" && players[1 - view.seat]?.id === null;

/** For a sentence that ends in a name, which may end in dots of its own. @param {string} text */
export const withoutDoubleStop = (text) => text.replace(/([.…]\u2069?)\.$/, "$1");
