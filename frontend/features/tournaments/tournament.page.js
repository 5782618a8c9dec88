/** /e/ID: a tournament, live. With `?tv` it is laid out to be read from across a room. */

import { html, link, nothing, primaryLink } from "../../lib/html.js";
import { _, LOCALE, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { openForOnlookers } from "../../pages/members.js";
import { notice, setTitle, show } from "../../pages/page.js";
import { bracket } from "./bracket.js";
import { howItWorks } from "./how-it-works.js";
import { invitation } from "./invitation.js";
import { formatStart } from "./labels.js";
import { redrawRoundForm } from "./nights/round-form.js";
import { organiserControls } from "./organiser.js";
import { ownPlace } from "./own-place.js";
import { changedResults, round } from "./round.js";
import { entrants, standings } from "./standings.js";
import {
  isHeldUp,
  isLastRound,
  isOrganiser,
  nameOf,
  openTournament,
  state,
  takesLateArrivals,
  update,
} from "./state.js";
import { televisionButton } from "./television.js";

/** @import { Tournament } from "./changes.js" */

const TICK_MS = 1000;
const MOST_WINNERS_NAMED = 4;

let title = "";

/** @param {Tournament} tournament */
function headline(tournament) {
  const { length: joined } = tournament.standings;
  const values = { number: tournament.rounds.length || 1, total: tournament.planned_rounds };
  switch (tournament.status) {
    case "open":
      return joined
        ? ngettext("{count} player has joined", "{count} players have joined", joined)
        : _("Waiting for players");
    case "playing":
      if (!isHeldUp()) return _("Round {number} of {total}", values);
      return isLastRound()
        ? _("The last round is over. The organiser will confirm the results.")
        : _("Round {number} of {total} is over. The organiser will open the next.", values);
    case "finished":
      return whoWon(tournament);
    case "cancelled":
      return _("This tournament was called off");
  }
}

/** @param {Tournament} tournament */
function whoWon({ format, standings: rows, planned_rounds: rounds }) {
  const isUnopposed = rows.filter(({ place }) => place).length === 1 && !rows[0].departure;
  const winsNeeded = format === "knockout" ? rounds : isUnopposed ? 0 : 1;
  const winners = rows
    .filter(({ place, wins }) => place === 1 && wins >= winsNeeded)
    .map(({ player }) => nameOf(player.id));
  if (!winners.length) return _("It is over, with no winner");
  if (winners.length === 1) return _("{name} wins the tournament!", { name: winners[0] });
  return winners.length > MOST_WINNERS_NAMED
    ? ngettext("{count} player is first", "{count} players share first place", winners.length)
    : _("{names} share first place!", { names: new Intl.ListFormat(LOCALE).format(winners) });
}

/** @param {Tournament} tournament */
function sheets({ status, format, cards, rounds }) {
  if (status === "open") {
    const both = [invitation(), entrants()];
    return html`<div class="side-by-side stack">${cards === "real" ? both.reverse() : both}</div>`;
  }
  if (!rounds.length) return nothing;
  const isKnockout = format === "knockout";
  return html`<div class="side-by-side stack ${status} ${format} ${cards}">
      <div class="stack">${round()} ${changedResults()}</div>
      ${isKnockout ? bracket() : standings()}
    </div>
    ${isKnockout ? html`<div class="close-up">${standings()}</div>` : nothing}
    ${takesLateArrivals() && isOrganiser() ? html`<div class="close-up">${invitation()}</div>` : nothing}`;
}

/** @param {Tournament} tournament */
function particulars({ starts_at: at, about, league }) {
  if (!at && !about && !league) return nothing;
  return html`<div class="particulars close-up">
    ${at ? html`<b>${formatStart(at)}</b>` : nothing}
    ${league ? link(`/l/${league.id}`, _("League: {name}", { name: isolate(league.name) })) : nothing}
    ${about ? html`<p dir="auto">${about}</p>` : nothing}
  </div>`;
}

function draw() {
  const { tournament, problem } = state;
  if (title !== tournament.name) setTitle(isolate((title = tournament.name)));
  show(
    html`<div class="headline">
        <p role="status">${headline(tournament)}</p>
        ${televisionButton()}
      </div>
      ${problem ? html`<p class="problem" role="alert">${problem} ${_("This page may be out of date.")}</p>` : nothing}
      ${particulars(tournament)}
      ${tournament.warning ? html`<p class="warning close-up">${tournament.warning}</p>` : nothing}
      ${ownPlace()} ${organiserControls()} ${sheets(tournament)} ${howItWorks()}`,
  );
  redrawRoundForm();
}

const noSuchTournament = () =>
  notice(
    _("No such tournament"),
    _("It may be gone, or part of the link may have been cut off."),
    primaryLink("/events", _("Your tournaments")),
  );

function countDown() {
  if (state.games.some(({ seconds_left: seconds }) => seconds)) update();
}

/** @param {Api.Site} site */
const follow = (site) =>
  openTournament(site, draw).then(() => void setInterval(countDown, TICK_MS));

openForOnlookers(follow, { "not-found": noSuchTournament });
