/** Hints, the way to a review, and the tutor: Hank, who speaks up before a clear mistake is sent. */

import { withCards } from "../../lib/cards.js";
import { html, link } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isSameDevice } from "../../lib/names.js";
import { ApiError } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { refreshTable, sendMove } from "../../table/actions/seat.js";
import { backend } from "../../table/model/backend.js";
import { dealNumber } from "../../table/model/history.js";
import { runAction, showError, shownTable, state, update } from "../../table/model/state.js";
import { hankRemark } from "../../table/text/hank-remarks.js";
import { hintText, whyNot } from "../../table/text/turn.js";
import { askAboutMove, loaded } from "../../table/widgets/dialog.js";

const TIMEOUT_MS = 3000;

/** @type {Api.Table | null} at which a move went ahead with no answer from the tutor */
let unchecked = null;

/** Not in the tutorial, whose own coach says what to do. @param {Api.Table} table */
const hasHints = ({ setup }) => setup.allows.includes("hints") && !state.coach;

async function askForHint() {
  if (state.pendingMove) return;
  const { id, version, view } = shownTable();
  if (!view.legal.length) return update({ errorText: whyNot("hint") });
  if (state.hint) return update({ hint: null, errorText: null });
  const hint = await backend.get(`/tables/${id}/hint`).catch(showError);
  const isUnchanged = state.table?.id === id && state.table.version === version;
  if (!hint || !isUnchanged || state.pendingMove) return;
  // The game has moved on elsewhere, and the hint is for cards that this page has yet to show.
  if (hint.version > version) return refreshTable();
  update({ hint, lifted: null, errorText: null });
}

/**
 * A tutor who gives no answer must not stop the game, but his silence must not pass for approval.
 * @type {(table: Api.Table, move: string) => Promise<Api.Hint | null>}
 */
async function objectionTo(table, move) {
  const { id, version } = table;
  unchecked = null;
  try {
    const options = { timeoutMs: TIMEOUT_MS };
    return (await backend.post(`/tables/${id}/tutor`, { version, move }, options)).objection;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (state.pendingMove?.table === table) {
      unchecked = table;
      update({ remark: hankRemark(shownTable()) });
    }
    return null;
  }
}

/**
 * The card is back in its place by now, so closing the question takes the move back too.
 * @type {(table: Api.Table, move: string, hint: Api.Hint) => void}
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

/** @param {Api.Table} table */
function isLastMoveUnchecked(table) {
  const before = unchecked;
  const { history, seat, final } = table.view;
  if (before?.id !== table.id || final?.reason === "resigned") return false;
  if (dealNumber(before) !== dealNumber(table) || before.undos !== table.undos) return false;
  return history.map(([mover]) => mover).lastIndexOf(seat) === before.view.history.length;
}

const openWhy = async () => (await loaded(import("./why.js"))).openWhy();

/** @type {Hooks.Table} */
export default {
  buttons(table) {
    const { status, setup, view } = table;
    if (!view.result && !view.final) {
      const hint = { key: "hint", label: _("Hint"), press: askForHint };
      return hasHints(table) && { ...hint, place: "left", disabled: !view.legal.length };
    }
    // A hand that was tried again leads back to the review that it came from.
    const source = new URLSearchParams(location.search).get("review");
    if (!setup.hands || !source || status !== "finished") return null;
    const href = `/review/${encodeURIComponent(source)}${location.hash}`;
    return { key: "review", label: _("Review"), place: "left", href };
  },

  inTally(table) {
    // A review is of one player's moves.
    const href = !isSameDevice(table) && table.view.upcard && backend.pageAt(`/review/${table.id}`);
    return href && link(href, _("Review"), "button");
  },

  pileButton: () => state.hint && { label: _("Why?"), press: () => runAction(openWhy) },

  moveCheck(table, move) {
    if (!settings().tutor || !hasHints(table) || table.view.legal.length < 2) return null;
    return async () => {
      const objection = await objectionTo(table, move);
      return objection && (() => showObjection(table, move, objection));
    };
  },

  remark: (table) =>
    isLastMoveUnchecked(table) && _("The tutor gave no answer, so your last move was not checked."),
};
