/** The panel that two people see before the first deal: who is awaited, and what will happen. */

import { formatClock } from "../../lib/durations.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html, link } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { opponentName } from "../../lib/names.js";
import { HOUR, termsOf } from "../../lib/terms.js";
import { connect, disconnect } from "../../net/connection.js";
import { playHank } from "../actions/games.js";
import { postMove, sendReady } from "../actions/seat.js";
import { runningClock } from "../model/clock.js";
import { awaitsStranger, isUnrated } from "../model/first-deal.js";
import { kindOf, state } from "../model/state.js";
import { termsList } from "../widgets/terms-list.js";
import { panelButton } from "./entry-panel.js";

/** @import { Panel } from "../model/state.js" */

const MOST_SECONDS_SHOWN = 120;

/** @type {(table: Api.Table) => Panel} */
export function firstDealPanel(table) {
  const name = opponentName(table);
  const isAsked = table.view.legal.includes("ready") && !state.pendingMove;
  const mayWander = !isAsked && (table.setup.slow || table.setup.move_seconds === null);
  const organiser = firstAnswer("organiser", table);
  const body = () =>
    html`${isAsked ? whatToKnow(table) : html`<p>${whoIsAwaited(table)}</p>`}
      <p>${whatIfNobodyDeals(table)}</p>
      ${isAsked || table.players[1 - table.view.seat].here ? "" : termsList(termsOf(table))}
      <div class="answers">
        ${isAsked ? panelButton("next", pgettext("move", "Deal"), sendReady, true) : ""}
        ${mayWander ? panelButton("hank", _("Play Hank meanwhile"), playHank) : ""}
        ${organiser ? link(organiser.href, organiser.label, "button") : panelButton("leave", _("Leave"), () => leave(table))}
      </div>`;
  return { title: isAsked ? _("Play {name}?", { name }) : waitingTitle(table), body };
}

/** The server closes the socket of a seat that is given up, which would look like a fault. @param {Api.Table} table */
async function leave({ id }) {
  disconnect();
  try {
    await postMove("leave");
  } catch (error) {
    connect(id);
    throw error;
  }
  await playHank();
}

/** @param {Api.Table} table */
const waitingTitle = (table) =>
  table.players[1 - table.view.seat].ready
    ? _("Shuffling…")
    : _("Waiting for {name}", { name: opponentName(table) });

/** @param {Api.Table} table */
function whatToKnow(table) {
  const unrated = _(
    "This game won’t change your rating: you two have played five ranked games within a day.",
  );
  return html`${isUnrated(table) ? html`<p><b>${unrated}</b></p>` : ""}
  ${kindOf(table).showsTerms ? termsList(termsOf(table)) : ""}`;
}

/** @param {Api.Table} table */
function whoIsAwaited(table) {
  const name = opponentName(table);
  const { here, ready } = table.players[1 - table.view.seat];
  if (ready) return _("{name} is ready.", { name });
  return here
    ? _("The cards are dealt as soon as {name} is ready.", { name })
    : _("{name} is away. The cards are dealt as soon as they come.", { name });
}

/** @param {Api.Table} table */
function whatIfNobodyDeals(table) {
  const clock = runningClock();
  if (!clock) return _("Until the deal, you can leave, and the game counts for nobody.");
  const values = { name: opponentName(table), time: formatClock(clock.seconds) };
  const { ifNobodyDeals } = kindOf(table);
  if (ifNobodyDeals) return ifNobodyDeals(values.time);
  if (awaitsStranger(table)) {
    return clock.isYours
      ? _(
          "If you aren’t ready in time, you give up the seat, and it counts for nobody. Time left: {time}.",
          values,
        )
      : _(
          "If {name} isn’t ready in time, you go on waiting for another player. Time left: {time}.",
          values,
        );
  }
  if (clock.seconds > HOUR) {
    return _("With no deal in {time}, the table is called off and counts for nobody.", values);
  }
  if (clock.seconds > MOST_SECONDS_SHOWN) {
    return ngettext(
      "With no deal in {count} minute, the table is called off and counts for nobody.",
      "With no deal in {count} minutes, the table is called off and counts for nobody.",
      Math.round(clock.seconds / 60),
    );
  }
  return ngettext(
    "With no deal in {count} second, the table is called off and counts for nobody.",
    "With no deal in {count} seconds, the table is called off and counts for nobody.",
    clock.seconds,
  );
}
