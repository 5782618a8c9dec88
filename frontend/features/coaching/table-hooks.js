/** The tutor: Hank sees each move before it is sent, and speaks up if it is a clear mistake. */

import { html } from "../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { _ } from "../../lib/i18n.js";
import { ApiError, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { shownTable, state, update } from "../../table/model/state.js";
import { hankRemark } from "../../table/text/hank-remarks.js";
import { hintText } from "../../table/text/turn.js";
import { askAboutMove } from "../../table/widgets/dialog.js";
import { sendMove } from "../../table/actions/seat.js";

/** @import { Hint, Table } from "../../net/types.js" */

const TIMEOUT_MS = 3000;

/** As `sendMove`, but past the tutor if he is on. @param {string} move */
export function offerMove(move) {
  const table = shownTable();
  const hasChoice = table.view.legal.length > 1;
  const isTutored = settings().tutor && table.setup.allows.includes("hints") && !state.coach;
  if (!isTutored || !hasChoice) return sendMove(move);
  sendMove(move, async () => {
    const objection = await objectionTo(table, move);
    return objection && (() => showObjection(table, move, objection));
  });
}

/**
 * A tutor who gives no answer must not stop the game, but his silence must not pass for approval.
 * @type {(table: Table, move: string) => Promise<Hint | null>}
 */
async function objectionTo(table, move) {
  const { id, version } = table;
  update({ unchecked: null });
  try {
    const options = { timeoutMs: TIMEOUT_MS };
    return (await post(`/tables/${id}/tutor`, { version, move }, options)).objection;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (state.pendingMove?.table === table) {
      update({ unchecked: table });
      update({ remark: hankRemark(shownTable()) });
    }
    return null;
  }
}

/**
 * The card is back in its place by now, so closing the question takes the move back too.
 * @type {(table: Table, move: string, hint: Hint) => void}
 */
function showObjection(table, move, hint) {
  const playAnyway = () => shownTable().version === table.version && sendMove(move);
  update({ hint: { ...hint, played: move } });
  askAboutMove(
    _("Hank sees a better move"),
    html`<b class="better-move">${withCards(hintText(hint.move, table))}</b>
      ${withCards(hint.why)}`,
    [{ label: _("Take it back") }, { label: _("Play it anyway"), press: playAnyway }],
  );
}
