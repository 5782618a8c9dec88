/** /events: the player's tournaments, and the way to a new one. */

import { accountAddress, html, link, list, nothing, primaryLink, sheet } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { readSite } from "../../net/session.js";
import { notice, openPage, show } from "../../pages/page.js";
import { FORMATS } from "./labels.js";
import { newTournamentForm } from "./new-tournament.js";

/** @type {Record<Api.TournamentStatus, string>} */
const STATUSES = {
  open: pgettext("a tournament", "Not started"),
  playing: pgettext("a tournament", "In play"),
  finished: pgettext("a tournament", "Finished"),
  cancelled: pgettext("a tournament", "Called off"),
};

/** @param {Api.OwnTournament} tournament */
const row = ({ id, name, format, status, organising }) =>
  html`<a href="/e/${id}">
    <bdi translate="no">${name}</bdi>
    <small class="quiet">
      ${[FORMATS[format].name, STATUSES[status], ...(organising ? [_("Run by you")] : [])].join(" · ")}
    </small>
  </a>`;

/** @param {Api.OwnTournament[]} tournaments */
const ownTournaments = (tournaments) =>
  sheet(_("Your tournaments"), list(tournaments.map(row), "own-tournaments plain-list ruled"));

const needsAccount = () =>
  notice(
    _("Run a tournament"),
    _("You need an account to run one. To play in one, you need only its link."),
    html`${primaryLink(accountAddress("sign-up"), _("Create an account"))}
    ${link(accountAddress("sign-in"), _("Sign in"), "button")}`,
  );

openPage(async () => {
  const site = await readSite();
  const tournaments = site.player ? (await get("/me/events")).events : [];
  const draw = () =>
    show([
      tournaments.length ? ownTournaments(tournaments) : nothing,
      site.player?.kind === "account" ? newTournamentForm(site, draw) : needsAccount(),
    ]);
  draw();
});
