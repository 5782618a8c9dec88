/** Reading the address of a whole position. Whether a game can reach it is the server's to say. */

import { ruleValue } from "./position.js";

/** @type {Record<string, number>} */
const SEATS = { you: 0, y: 0, opponent: 1, o: 1 };
/** @type {Record<string, string>} */
const OPENINGS = { p: "pass", t: "take", d: "draw" };

/** No typed position names a dealer. @param {string} search */
export const isWhole = (search) => new URLSearchParams(search).has("dealer");

/**
 * The `view` for POST /api/analysis, from seat 0.
 * @type {(search: string, site: Api.Site) => object}
 */
export function viewFromAddress(search, site) {
  const query = new URLSearchParams(search);
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const house = Object.keys(site.presets.standard)
    .filter((rule) => query.has(rule))
    .map((rule) => [rule, ruleValue(text(rule))]);
  const won = pairs(text("won"));
  const games = pairs(text("scores")).map((scores, place) => ({ scores, hands_won: won[place] }));
  return {
    seat: 0,
    dealer: SEATS[text("dealer")],
    rules: { preset: text("rules"), ...Object.fromEntries(house) },
    ...(games.length > 1 ? { games } : games[0]),
    upcard: text("upcard"),
    history: text("history").split("-").filter(Boolean).flatMap(movesOf),
    drawn: query.get("drawn"),
    cards: text("cards"),
  };
}

/** @param {string} text such as "32-0_20-0_0-0" */
const pairs = (text) => text.split("_").map((pair) => pair.split("-").map(ruleValue));

/** @param {string} turn such as "yt9c" */
function movesOf(turn) {
  const [seat, opening, thrown] = [SEATS[turn[0]], OPENINGS[turn[1]] ?? turn, turn.slice(2)];
  return [opening, ...(thrown ? [`discard ${thrown}`] : [])].map((move) => [seat, move]);
}
