/** The board for a position that came whole, from a table, a review or a puzzle. */

import { pretty, withCards } from "../../../lib/cards.js";
import { button, dataTable, html, link, nothing, tableRow } from "../../../lib/html.js";
import { _, pgettext } from "../../../lib/i18n.js";
import { groupsInWords } from "../../../lib/melds.js";
import { playedMoves } from "../../../lib/played-moves.js";
import { ApiError, errorText, post } from "../../../net/api.js";
import { show } from "../../../pages/page.js";
import { analysisAddress, viewAddress } from "../advice/address.js";
import { smallCard } from "../advice/comparison.js";
import { advice, bestMoveLabel, topSlot } from "./answer.js";
import { viewFacts } from "./facts.js";
import { sharing } from "./sharing.js";
import { viewFromAddress } from "./whole-address.js";

/** @typedef {Api.ViewAnalysis} Answer */

/** @param {Api.Site} site */
export async function showWholePosition(site) {
  show(html`<p class="loading" role="status">${_("Hank is thinking…")}</p>`);
  try {
    const view = viewFromAddress(location.search, site);
    const answer = /** @type {Answer} */ (await post("/analysis", { view }));
    history.replaceState(null, "", viewAddress(answer.view, site.presets));
    const redraw = () => show(board(answer, site, redraw));
    redraw();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    show(noAnswer(error, () => showWholePosition(site)));
  }
}

/** @type {(error: ApiError, askAgain: () => void) => unknown} */
function noAnswer(error, askAgain) {
  const isBroken = error.code === "malformed";
  const broken = _("No game could reach the position in this link. Was it cut short or changed?");
  return html`<section id="answer" class="paper sheet">
    <div class="problem" role="alert">${isBroken ? broken : errorText(error)}</div>
    ${isBroken ? html`<p class="quiet small">${withCards(errorText(error))}</p>` : nothing}
    <p class="actions">
      ${isBroken ? nothing : button(_("Ask Hank"), askAgain, { kind: "primary" })}
      ${link("/analysis", _("Start again"), "button")}
    </p>
  </section>`;
}

/** @type {(answer: Answer, site: Api.Site, redraw: () => void) => unknown} */
function board(answer, site, redraw) {
  const { view, hand } = answer;
  const top = view.discards.at(-1);
  const melds = hand.melds.map(
    (meld) => html`${meld.map(smallCard)}<span class="meld-end"></span>`,
  );
  const spoken = `${_("Your hand")}. ${groupsInWords(hand).join(" ")}`;
  return html`<div class="analysis whole">
    <div class="hand-bar">
      <div class="entered">
        <div class="own-slots" role="img" aria-label=${spoken}>
          ${melds}${hand.unmelded.map(smallCard)}
        </div>
        ${view.legal.includes("take") ? topSlot(top) : nothing}
      </div>
      <p role="status" class="answered">${withCards(bestMoveLabel(answer, top))}</p>
    </div>
    <section id="answer" class="paper sheet" aria-label=${_("Hank’s answer")}>
      ${advice(answer, { top, hollywood: view.rules.hollywood })}
      ${sharing(viewAddress(view, site.presets), redraw)}
    </section>
    <section class="paper sheet position">
      <h2>${_("What Hank was told")}</h2>
      ${viewFacts(view, site)} ${view.history.length ? turns(view) : nothing}
      <p class="quiet small">
        ${_("If you change the position, Hank has to guess the order of play.")}
      </p>
      <p class="actions">
        ${link(typedAddress(answer, site), _("Change the position"), "button")}
        ${link("/analysis", _("Start again"), "button")}
      </p>
    </section>
  </div>`;
}

/** @param {Api.View} view */
function turns(view) {
  const moves = playedMoves(view);
  const named = (/** @type {Api.Card | null} */ card) => card && withCards(pretty(card));
  const rows = moves.flatMap(({ seat, action, card }, place) => {
    if (action === "discard") return [];
    const next = moves[place + 1];
    return tableRow(seat === view.seat ? _("You") : _("Opponent"), [
      named(card) ?? (action === "pass" ? pgettext("move", "Pass") : _("Stock")),
      next?.action === "discard" ? named(next.card) : nothing,
    ]);
  });
  const labels = [pgettext("turn", "Player"), pgettext("turn", "Took"), pgettext("turn", "Threw")];
  const headings = labels.map((label) => html`<th scope="col">${label}</th>`);
  return html`<h3>${_("This hand so far")}</h3>
    ${dataTable("turns", { headings, rows })}`;
}

/** As much of the position as can be typed. @type {(answer: Answer, site: Api.Site) => string} */
function typedAddress({ view, other_hand: other }, site) {
  const position = {
    ...view,
    top: view.discards.at(-1),
    dead: view.discards.slice(0, -1),
    theirs: other.known,
    taken: view.history.at(-1)?.[1] === "take" ? view.drawn : null,
  };
  return analysisAddress(position, site.presets);
}
