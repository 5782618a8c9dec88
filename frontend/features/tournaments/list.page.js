/** /events: the player's tournaments, the listed ones, and the way to a new one. */

import { allAnswers } from "../../lib/hooks.js";
import { accountAddress, html, link, list, nothing, primaryLink, sheet } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { isOutsider } from "../../net/entry-code.js";
import { readSite } from "../../net/session.js";
import { notice, openPage, show } from "../../pages/page.js";
import { FORMATS, formatStart, STATUSES } from "./labels.js";
import { isClubNight, newTournamentForm } from "./new-tournament.js";

/** @typedef {Omit<Api.OwnTournament, "organising"> & { organising?: boolean }} Listed */

/** @param {Listed} tournament */
const row = ({ id, name, format, status, starts_at: at, organising }) =>
  html`<a href="/e/${id}">
    <bdi translate="no">${name}</bdi>
    ${at ? html`<small>${formatStart(at)}</small>` : nothing}
    <small class="quiet">
      ${[FORMATS[format].name, STATUSES[status], ...(organising ? [_("Run by you")] : [])].join(" · ")}
    </small>
  </a>`;

/** @type {(title: string, all: Listed[]) => unknown} */
const tournaments = (title, all) =>
  all.length ? sheet(title, list(all.map(row), "own-tournaments plain-list ruled")) : nothing;

const needsAccount = () =>
  notice(
    _("Run a tournament"),
    _("You need an account to run one. To play in one, you need only its link."),
    html`${primaryLink(accountAddress("sign-up"), _("Create an account"))}
    ${link(accountAddress("sign-in"), _("Sign in"), "button")}`,
  );

openPage(async () => {
  const site = await readSite();
  const leagueId = new URLSearchParams(location.search).get("league");
  const league = leagueId ? await get(`/leagues/${encodeURIComponent(leagueId)}`) : null;
  const isFormAlone = league || isClubNight;
  const none = { events: [] };
  const [{ events: own }, { events: listed }, added] = await Promise.all([
    site.player && !isFormAlone ? get("/me/events") : none,
    isOutsider(site) || isFormAlone ? none : get("/events"),
    Promise.all(site.player && !isFormAlone ? allAnswers("inTournaments", site.player) : []),
  ]);
  const others = listed.filter(({ id }) => !own.some((each) => each.id === id));
  const draw = () =>
    show([
      added,
      tournaments(_("Your tournaments"), own),
      tournaments(_("At the club"), others),
      site.player?.kind === "account" ? newTournamentForm(site, league, draw) : needsAccount(),
    ]);
  draw();
});
