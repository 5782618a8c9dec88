/** The league's events, and for its organiser the ways to add one. */

import { html, link, list, nothing, sheet } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { form } from "../../pages/form.js";
import { formatStart, STATUSES } from "../tournaments/labels.js";
import { weekLater } from "./week-later.js";

/** @param {Api.LeagueEvent} event */
const row = ({ id, name, status, starts_at: at }) =>
  html`<a href="/e/${id}">
    <bdi translate="no">${name}</bdi>
    ${at === null ? nothing : html`<small>${formatStart(at)}</small>`}
    <small class="quiet">${STATUSES[status]}</small>
  </a>`;

/** @type {(league: Api.League, last: Api.LeagueEvent) => unknown} */
function nextWeek(league, last) {
  const at = last.starts_at === null ? null : weekLater(last.starts_at);
  const event = isolate(last.name);
  const about =
    at === null
      ? _("A copy of “{event}”, with any names that you typed in.", { event })
      : _("A copy of “{event}” for {date}, with any names that you typed in.", {
          event,
          date: formatStart(at),
        });
  const copying = form({
    name: "next-week",
    button: _("Next week’s tournament"),
    buttonClass: last.status === "finished" ? "primary" : "",
    async send() {
      const copy = await post(`/leagues/${league.id}/copies`, { event: last.id, starts_at: at });
      location.assign(`/e/${copy.id}`);
    },
  });
  return html`${copying}
    <p class="small quiet about-copy">
      ${about} ${_("Anyone who joined by the link needs the new one.")}
    </p>`;
}

/** @param {Api.League} league */
function adding(league) {
  const address = `/events?league=${league.id}`;
  const last = league.events.filter(({ status }) => status !== "cancelled").at(-1);
  if (!last)
    return html`<p class="actions">${link(address, _("Add a tournament"), "button primary")}</p>`;
  return html`${nextWeek(league, last)}
    <p class="small">${link(address, _("Add a different tournament"))}</p>`;
}

/** The latest comes first. @type {(league: Api.League, isOrganiser: boolean) => unknown} */
export const events = (league, isOrganiser) =>
  sheet(_("Tournaments"), [
    isOrganiser ? adding(league) : nothing,
    league.events.length
      ? list(league.events.map(row).reverse(), "own-tournaments plain-list ruled")
      : html`<p class="quiet">${_("There are no tournaments yet.")}</p>`,
  ]);
