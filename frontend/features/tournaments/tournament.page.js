/** /e/ID: a tournament, live. With `?tv` it is laid out to be read from across a room. */

import { html, nothing, primaryLink } from "../../lib/html.js";
import { _, LOCALE, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { openForOnlookers } from "../../pages/members.js";
import { notice, setTitle, show } from "../../pages/page.js";
import { bracket } from "./bracket.js";
import { howItWorks } from "./how-it-works.js";
import { invitation } from "./invitation.js";
import { organiserControls } from "./organiser.js";
import { ownPlace } from "./own-place.js";
import { changedResults, round } from "./round.js";
import { entrants, standings } from "./standings.js";
import { isHeldUp, nameOf, openTournament, state, update } from "./state.js";
import { televisionButton } from "./television.js";

const TICK_MS = 1000;
const MOST_WINNERS_NAMED = 4;

let title = "";

/** @param {Api.Tournament} tournament */
function headline(tournament) {
  const { length: joined } = tournament.standings;
  const values = { number: tournament.rounds.length || 1, total: tournament.planned_rounds };
  switch (tournament.status) {
    case "open":
      return joined
        ? ngettext("{count} player has joined", "{count} players have joined", joined)
        : _("Waiting for players");
    case "playing":
      return isHeldUp()
        ? _("Round {number} of {total} is over. The organiser will open the next.", values)
        : _("Round {number} of {total}", values);
    case "finished":
      return whoWon(tournament);
    case "cancelled":
      return _("This tournament was called off");
  }
}

/** @param {Api.Tournament} tournament */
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

/** @param {Api.Tournament} tournament */
function sheets({ status, format, rounds }) {
  if (status === "open")
    return html`<div class="side-by-side stack">${invitation()} ${entrants()}</div>`;
  if (!rounds.length) return nothing;
  const isKnockout = format === "knockout";
  return html`<div class="side-by-side stack ${status} ${format}">
      <div class="stack">${round()} ${changedResults()}</div>
      ${isKnockout ? bracket() : standings()}
    </div>
    ${isKnockout ? html`<div class="close-up">${standings()}</div>` : nothing}`;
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
      ${ownPlace()} ${organiserControls()} ${sheets(tournament)} ${howItWorks()}`,
  );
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
