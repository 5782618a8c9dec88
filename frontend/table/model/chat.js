/** The chat's set phrases, whose chat is hidden, and which lines this browser has shown already. */

import { storedList } from "../../lib/stored-list.js";
import { changeSettings, settings } from "../../net/settings.js";
import { state } from "./state.js";

/** @typedef {"announced" | "read"} Mark */

const EVERYONE = "*";
const MOST_MUTED = 50;
const MOST_MARKS = 30;

/** @param {Api.Table} table */
export const opponentId = ({ players, view }) => players[1 - view.seat]?.id ?? null;

/** @param {Api.Table} table */
export const isMuted = (table) =>
  settings().mutedPlayers.some((id) => id === EVERYONE || id === opponentId(table));

/** @type {(playerId: string, mute: boolean) => void} */
export function setMuted(playerId, mute) {
  const others = settings().mutedPlayers.filter((id) => id !== playerId && id !== EVERYONE);
  changeSettings({ mutedPlayers: mute ? [...others, playerId].slice(-MOST_MUTED) : others });
}

/** A line is known by its time, which it keeps when it is carried over to a rematch. @param {Mark} mark */
const marked = (mark) => storedList(`chat-${mark}`, MOST_MARKS);

/** @type {(line: Api.ChatLine, mark: Mark) => boolean} */
export const hasMark = ({ at }, mark) => marked(mark).has(at);

/** @type {(line: Api.ChatLine | undefined, mark: Mark) => unknown} */
export const addMark = (line, mark) => line && marked(mark).add(line.at);

/** The chat's last line, if it is the opponent's and the player has yet to read it. */
export function unreadLine() {
  const { latest: table, chat } = state;
  const last = chat.at(-1);
  if (!table || !last || last.seat === table.view.seat || isMuted(table)) return null;
  return hasMark(last, "read") ? null : last;
}

/** A set phrase is stored in English, and translated here. Any other text stays as typed. @param {string} text */
export function chatText(text) {
  const translations = state.site.phrase_texts;
  return Object.hasOwn(translations, text) ? translations[text] : text;
}
