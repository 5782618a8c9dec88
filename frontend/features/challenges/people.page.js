/** /people: past opponents and bots to challenge, and turning challenges off. */

import { allAnswers } from "../../lib/hooks.js";
import { html, list, nothing, primaryLink, sheet } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { errorText, get, put, whyRefused } from "../../net/api.js";
import { readSite } from "../../net/session.js";
import { nameWithKind } from "../../pages/format.js";
import { notice, openPage, show } from "../../pages/page.js";
import { challengeLink } from "./page-hooks.js";

const REFRESH_MS = 15_000;

/** @type {Api.People} */
let known;
/** @type {string[]} ids in the order first shown, so that no row moves under a finger */
let order = [];
let unfolded = "";
let problem = "";
let changes = 0;

/** @param {Promise<unknown>} request @param {string} [focusId] where the focus goes if its row does */
async function change(request, focusId) {
  changes++;
  problem = "";
  problem = await whyRefused(request.then(refresh));
  if (problem) show(page());
  else if (focusId) document.getElementById(focusId)?.focus();
}

async function refresh() {
  const before = changes;
  const answer = await get("/me/people");
  if (changes !== before) return;
  known = answer;
  const onlineFirst = [...known.people].sort((a, b) => Number(b.online) - Number(a.online));
  order = [...new Set([...order, ...onlineFirst.map(({ id }) => id)])];
  show(page());
}

const added = () => allAnswers("inPeople", known, change);

/** @param {Api.Opponent} opponent */
function opponentRow(opponent) {
  const { games, wins, online } = opponent;
  const record = ngettext(
    "You won {wins} of {count} game",
    "You won {wins} of {count} games",
    games,
    { wins },
  );
  const who = html`${nameWithKind(opponent)}
    ${online ? html`<span class="tag won">${pgettext("presence", "online")}</span>` : nothing}
    <small>${record}</small>`;
  const buttons = added().map((each) => each.button(opponent));
  return [
    buttons.length ? folded(opponent.id, who, buttons) : html`<p>${who}</p>`,
    challengeLink(opponent, "button"),
  ];
}

/** What is seldom wanted lies under the name. @type {(id: string, who: unknown, buttons: unknown) => unknown} */
function folded(id, who, buttons) {
  // By its player, since a row passes to the next one when somebody is blocked.
  /** @param {Event} click */
  function toggle(click) {
    click.preventDefault();
    unfolded = unfolded === id ? "" : id;
    show(page());
  }
  return html`<details ?open=${unfolded === id}>
    <summary @click=${toggle}>${who}</summary>
    <p class="actions">${buttons}</p>
  </details>`;
}

/** @param {Api.Player} bot */
const botRow = (bot) =>
  html`<p>${nameWithKind(bot)}</p>
    ${challengeLink(bot, "button")}`;

/** @param {Api.Player[]} bots */
const botsSheet = (bots) =>
  sheet(
    _("Bots online"),
    html`<p>
        ${_("Programs that players have connected to this site. Games with them are never ranked.")}
      </p>
      ${list(bots.map(botRow), "people plain-list ruled")}`,
  );

/** @param {Event} click */
function toggleChallenges(click) {
  // The box follows the server's answer, so it never shows a choice that wasn't stored.
  click.preventDefault();
  change(put("/me/challenges", { takes_challenges: !known.takes_challenges }));
}

function page() {
  const people = [...known.people].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const noneListed =
    added().find(({ ifNobody }) => ifNobody)?.ifNobody ??
    _("Nobody yet. Whoever you finish a game with will be here.");
  return html`<p class="actions">${primaryLink("/?challenge", _("Challenge a player by name"))}</p>
    <p class="problem" role="alert">${problem}</p>
    <section class="paper sheet">
      ${people.length ? list(people.map(opponentRow), "people plain-list ruled with-notes") : html`<p>${noneListed}</p>`}
    </section>
    ${known.bots.length ? botsSheet(known.bots) : nothing}
    <section class="paper sheet">
      ${added().map(({ section }) => section)}
      <label class="availability">
        <input type="checkbox" .checked=${known.takes_challenges} @click=${toggleChallenges} />
        ${_("Let people challenge me")}
      </label>
    </section>`;
}

/** A list that can't be fetched stays as it was until the next try. */
const refreshQuietly = () => document.hidden || refresh().catch(errorText);

openPage(async () => {
  const { player } = await readSite();
  if (!player) {
    const text = _("The people whom you play will be listed here, ready to challenge.");
    return show(notice(_("Nobody here yet"), text, primaryLink("/", _("Play a game"))));
  }
  await refresh();
  setInterval(refreshQuietly, REFRESH_MS);
  document.addEventListener("visibilitychange", refreshQuietly);
});
