/** Receiving the table's chat, and showing a new line beside the opponent. */

import { addMark, chatText, hasMark, unreadLine } from "../model/chat.js";
import { state, update } from "../model/state.js";

const REMARK_MS = 2500;
const REMARK_MS_PER_LETTER = 50;

let remarkTimer = 0;

/** @param {Api.ChatLine[]} chat */
export function receiveChat(chat) {
  // Several lines at once, with none known before, are from before the page came to this table.
  const isBacklog = !state.chat.length && chat.length > 1;
  update({ chat });
  const line = unreadLine();
  if (line && !isBacklog && !hasMark(line, "announced")) showRemark(chatText(line.text));
  addMark(chat.at(-1), "announced");
  if (state.dialog?.id === "chat") addMark(chat.at(-1), "read");
}

/** The state to keep on going to this table: the chat, if it is the rematch. @param {Api.Table} next */
export function chatCarriedTo(next) {
  const { latest, chat, dialog } = state;
  if (!latest || next.previous !== latest.id) return {};
  const isSwapped = next.view.seat !== latest.view.seat;
  return {
    chat: chat.map((line) => ({ ...line, seat: isSwapped ? 1 - line.seat : line.seat })),
    dialog: dialog?.id === "chat" ? dialog : null,
  };
}

/** @param {string} text */
function showRemark(text) {
  clearTimeout(remarkTimer);
  update({ remark: text });
  const ms = REMARK_MS + text.length * REMARK_MS_PER_LETTER;
  remarkTimer = setTimeout(() => state.remark === text && update({ remark: null }), ms);
}
