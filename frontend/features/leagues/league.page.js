/** /l/ID: a league's table and its events. */

import { html, nothing, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { get } from "../../net/api.js";
import { openForOnlookers } from "../../pages/members.js";
import { notice, setTitle, show } from "../../pages/page.js";
import { events } from "./events.js";
import { organiserControls } from "./organiser.js";
import { leagueTable } from "./table.js";

const [, , leagueId] = location.pathname.split("/");

const noTable = () => html`<p>${_("The standings appear once a tournament has finished.")}</p>`;

const noSuchLeague = () =>
  notice(
    _("No such league"),
    _("It may be gone, or part of the link may have been cut off."),
    primaryLink("/events", _("Your tournaments")),
  );

/** @param {Api.Site} site */
async function fill({ player }) {
  /** @param {Api.League} league */
  function draw(league) {
    const isOrganiser = league.organiser.id === player?.id;
    setTitle(isolate(league.name), { isName: true });
    show(
      html`${league.standings.length ? leagueTable(league, player?.id) : noTable()}
        <div class="stack league-sides">
          ${events(league, isOrganiser)} ${isOrganiser ? organiserControls(league, draw) : nothing}
        </div>`,
    );
  }
  draw(await get(`/leagues/${leagueId}`));
}

openForOnlookers(fill, { "not-found": noSuchLeague });
