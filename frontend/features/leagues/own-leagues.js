/** On the Tournaments page: the player's leagues, and the way to a new one. */

import { foldedSheet, html, list, nothing, sheet } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { get, post } from "../../net/api.js";
import { form } from "../../pages/form.js";

/** @param {Api.OwnLeague} league */
const row = ({ id, name, organising }) =>
  html`<a href="/l/${id}">
    <bdi translate="no">${name}</bdi>
    ${organising ? html`<small class="quiet">${_("You run this league")}</small>` : nothing}
  </a>`;

const newLeague = () =>
  foldedSheet(
    _("Start a league"),
    html`<p>
        ${_("A league is a season of tournaments whose results are added up, such as your club’s weekly nights.")}
      </p>
      ${form({
        name: "new-league",
        fields: [{ name: "name", label: _("The league’s name"), autocomplete: "off" }],
        button: _("Create the league"),
        send: async ({ name }) => location.assign(`/l/${(await post("/leagues", { name })).id}`),
      })}`,
    location.hash === "#new-league",
  );

/** @param {Api.Player} player */
export async function ownLeagues(player) {
  const { leagues } = await get("/me/leagues");
  const own = sheet(_("Your leagues"), list(leagues.map(row), "own-tournaments plain-list ruled"));
  return [leagues.length ? own : nothing, player.kind === "account" ? newLeague() : nothing];
}
