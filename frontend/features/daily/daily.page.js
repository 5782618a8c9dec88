/** /daily: today's deal, and how it went. `?date=` names another day, as a shared result does. */

import { formatDay, isDay, today } from "./days.js";
import { html, link, nothing, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { readSite } from "../../net/session.js";
import { notice, openPage, show } from "../../pages/page.js";
import { ownResult, standings } from "./results.js";

const POLL_MS = 2000;
const MOST_POLLS = 60;

/** For a day that the player hasn't begun. @type {(date: string, site: Api.Site) => unknown} */
function invitation(date, site) {
  const values = { date: formatDay(date) };
  if (date === today()) {
    const text = _(
      "One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.",
    );
    return notice(values.date, text, primaryLink("/?daily", _("Play today’s deal")));
  }
  if (site.open_days.includes(date)) {
    const text = _(
      "This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.",
    );
    const play = primaryLink(`/?daily=${date}`, _("Play the deal of {date}", values));
    return notice(values.date, text, [play, link("/daily", _("Today’s deal"), "button")]);
  }
  const text =
    date < site.open_days[0]
      ? _("The deal of {date} has closed. Today’s has other cards.", values)
      : _("The deal of {date} isn’t open yet. Today’s has other cards.", values);
  return notice(values.date, text, primaryLink("/daily", _("Today’s deal")));
}

/** @type {(date: string, table: string) => unknown} */
const unfinished = (date, table) =>
  notice(
    formatDay(date),
    _("Finish your game to see how the others did with the same cards."),
    primaryLink(`/t/${table}`, _("Go to the game")),
  );

/** A game that was begun before midnight can still be finished. */
async function earlierGames() {
  const { tables } = await get("/me/tables");
  return tables.flatMap(({ id, setup: { daily } }) => {
    const label = daily && _("Finish the deal of {date}", { date: formatDay(daily) });
    return label ? html`<p>${link(`/t/${id}`, label)}</p>` : [];
  });
}

/** @type {(date: string, site: Api.Site, playerId: string, polls?: number) => Promise<void>} */
async function showDay(date, site, playerId, polls = 0) {
  const { table, standings: day } = await get(`/daily/${date}`);
  if (!table) return show([invitation(date, site), await earlierGames()]);
  if (!day) return show(unfinished(date, table));
  const own = day.players.find(({ id }) => id === playerId);
  show(
    html`<div class="columns">
        ${own ? ownResult(date, table, own) : nothing} ${standings(day, playerId)}
      </div>
      ${date === today() ? nothing : html`<p><a href="/daily">${_("Today’s deal")}</a></p>`}`,
  );
  if (!own || own.graded || polls >= MOST_POLLS) return;
  // If this fails, the page stays true as it is: the grade is still to come.
  setTimeout(() => showDay(date, site, playerId, polls + 1).catch(() => {}), POLL_MS);
}

openPage(async () => {
  const site = await readSite();
  const asked = new URLSearchParams(location.search).get("date") ?? "";
  const date = isDay(asked) ? asked : today();
  await (site.player ? showDay(date, site, site.player.id) : show(invitation(date, site)));
});
