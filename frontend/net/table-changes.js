/** The table's socket is sent the table once, and from then on what has changed. */

/**
 * The message as it would be with the whole table. `before` is left as it is.
 * @param {Api.TableMessage | Api.MovedMessage} message
 * @param {Api.Table} before as of the socket's last such message; its first needs none
 * @returns {Api.TableMessage}
 */
export function madeWhole(message, before) {
  if (message.type === "moved") {
    const history = [...before.view.history, message.move];
    const view = { ...before.view, ...message.view, history };
    return { type: "table", table: { ...before, ...message.table, view } };
  }
  const { type, table, lines_kept } = message;
  const kept = lines_kept ? before.sheet.slice(0, lines_kept) : [];
  return { type, table: { ...table, sheet: [...kept, ...table.sheet] } };
}
