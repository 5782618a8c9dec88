/** /leaderboard: the ranking, with provisional players set apart below. */

import { allAnswers, isInstalled } from "../../lib/hooks.js";
import { accountAddress, html, nothing, primaryLink } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { formatPercent } from "../../pages/format.js";
import { notice, openPage, show } from "../../pages/page.js";

/**
 * @param {Api.Leader} leader
 * @param {number | null} rank
 * @param {string | null} reader the name of the account that is looking
 */
const row = ({ name, rating, deviation, games, wins }, rank, reader) =>
  html`<tr class=${name === reader ? "yours" : ""}>
    <td class="rank">${rank ?? html`<span aria-hidden="true">–</span>`}</td>
    <th scope="row" class="text-cell">
      <bdi translate="no">${name}</bdi
      >${name === reader ? html` <span class="tag">${_("You")}</span>` : nothing}
      <small
        >${ngettext("{count} game, {percent} won", "{count} games, {percent} won", games, { percent: formatPercent(wins, games) })}</small
      >
      ${name === reader ? nothing : allAnswers("playerLink", { name })}
    </th>
    <td><b>${rating}${rank ? nothing : "?"}</b><small>± ${deviation}</small></td>
  </tr>`;

/** @type {(leaders: Api.Leader[], reader: string | null) => unknown} */
function ranking(leaders, reader) {
  const settled = leaders.filter(({ provisional }) => !provisional);
  const unsettled = leaders.filter(({ provisional }) => provisional);
  return html`<section class="paper sheet">
    <table class="data-table ranking">
      <thead>
        <tr>
          <th scope="col">${pgettext("leaderboard", "Rank")}</th>
          <th scope="col" class="text-cell">${_("Player")}</th>
          <th scope="col">${_("Rating")}</th>
        </tr>
      </thead>
      <tbody>
        ${settled.map((leader, above) => row(leader, above + 1, reader))}
      </tbody>
      <tbody ?hidden=${!unsettled.length}>
        <tr>
          <th scope="rowgroup" colspan="3" class="divider">
            ${_("Provisional")}
            <small>${_("Too few recent games to be sure of these ratings.")}</small>
          </th>
        </tr>
        ${unsettled.map((leader) => row(leader, null, reader))}
      </tbody>
    </table>
  </section>`;
}

/** @type {(leaders: Api.Leader[], player: Api.Player | null) => unknown} */
function page(leaders, player) {
  const reader = player?.kind === "account" ? player.name : null;
  const join = reader
    ? primaryLink(isInstalled("lobby") && "/?ranked", _("Play a ranked game"))
    : primaryLink(accountAddress("sign-up"), _("Create an account to join in"));
  if (!leaders.length) {
    const text = _("The first two players to finish a ranked game will appear here.");
    return notice(_("Nobody is ranked yet"), text, join);
  }
  return html`
    <p class="actions">${join}</p>
    ${ranking(leaders, reader)}
    <p class="quiet small">
      ${_("A rating rises with each ranked win and falls with each loss, by more when the result was a surprise. The ± shows how far off it may be: that shrinks as you play, and grows while you are away. The method is called Glicko-2.")}
    </p>
  `;
}

openPage(async () => {
  const [{ players }, { player }] = await Promise.all([get("/leaderboard"), get("/site")]);
  show(page(players, player));
});
