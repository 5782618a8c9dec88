/** /watch: the public games in play. */

import { html, list, nothing, primaryLink } from "../../lib/html.js";
import { _, markup } from "../../lib/i18n.js";
import { tableTerms } from "../../lib/terms.js";
import { get, whyRefused } from "../../net/api.js";
import { openForOnlookers } from "../../pages/members.js";
import { notice, show } from "../../pages/page.js";
import { playerName, watchingCount } from "./labels.js";

const POLL_MS = 5000;

const noGames = () =>
  notice(
    _("No public game to watch just now"),
    _("Games appear here as they begin. A tournament’s games are on its own page."),
    primaryLink("/", _("Play a game")),
  );

/** @type {(game: Api.Watchable, site: Api.Site) => unknown} */
function row({ id, players, rules, move_seconds: seconds, ranked, onlookers }, { presets }) {
  const [first, second] = players.map(playerName);
  return html`<a href="/w/${id}">
    <span>${markup("{first} against {second}", { first, second })}</span>
    <small class="quiet">
      ${ranked ? _("A ranked game.") : nothing} ${tableTerms(rules, seconds, presets)}
      ${watchingCount(onlookers)}
    </small>
  </a>`;
}

/** @type {(games: Api.Watchable[], site: Api.Site) => unknown} */
function listing(games, site) {
  const rows = games.map((game) => row(game, site));
  return html`<p>
      ${_("You see the discards, the scores and the showdowns, but never a card in a hand.")}
    </p>
    ${list(rows, "paper sheet watchable plain-list ruled")}`;
}

openForOnlookers(async (site) => {
  /** @type {Api.Watchable[]} */
  let games = [];

  async function read() {
    // Those that are listed already keep their places, so that no link moves under a finger.
    const order = games.map(({ id }) => id);
    /** @param {Api.Watchable} game */
    const place = ({ id }) => (order.includes(id) ? order.indexOf(id) : order.length);
    games = (await get("/lobby")).watchable.sort((one, other) => place(one) - place(other));
  }

  const draw = (problem = "") =>
    show(
      html`${games.length ? listing(games, site) : noGames()}
      ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}`,
    );

  async function poll() {
    if (!document.hidden) draw(await whyRefused(read()));
    setTimeout(poll, POLL_MS);
  }

  await read();
  draw();
  setTimeout(poll, POLL_MS);
});
