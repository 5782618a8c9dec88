/** Whose chat is hidden, and which lines this browser has shown already. */

import { readStored, writeStored } from "../../lib/storage.js";
import { changeSettings, settings } from "../../net/settings.js";
import { state } from "./state.js";

/** @import { ChatLine, Table } from "../../net/types.js" */

/** @typedef {"announced" | "read"} Mark */

const MOST_MUTED = 50;
const MOST_MARKS = 30;

/** @param {Table} table */
export const opponentId = ({ players, view }) => players[1 - view.seat]?.id ?? null;

/** An earlier release stored `muted`, which is for everyone. @param {Table} table */
export function isMuted(table) {
  const { muted, mutedPlayers } = settings();
  return muted || mutedPlayers.some((id) => id === opponentId(table));
}

/** @type {(playerId: string, mute: boolean) => void} */
export function setMuted(playerId, mute) {
  const others = settings().mutedPlayers.filter((id) => id !== playerId);
  if (mute) changeSettings({ mutedPlayers: [...others, playerId].slice(-MOST_MUTED) });
  else changeSettings({ mutedPlayers: others, muted: false });
}

/**
 * A line is known by its time, which it keeps when it is carried over to a rematch.
 * @type {(mark: Mark) => number[]}
 */
const marked = (mark) => readStored(`chat-${mark}`) ?? [];

/** @type {(line: ChatLine, mark: Mark) => boolean} */
export const hasMark = ({ at }, mark) => marked(mark).includes(at);

/** @type {(line: ChatLine | undefined, mark: Mark) => void} */
export function addMark(line, mark) {
  if (!line || hasMark(line, mark)) return;
  writeStored(`chat-${mark}`, [...marked(mark), line.at].slice(-MOST_MARKS));
}

/** The chat's last line, if it is the opponent's and the player has yet to read it. */
export function unreadLine() {
  const { latest: table, chat } = state;
  const last = chat.at(-1);
  if (!table || !last || last.seat === table.view.seat || isMuted(table)) return null;
  return hasMark(last, "read") ? null : last;
}
