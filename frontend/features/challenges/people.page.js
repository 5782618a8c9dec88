/** /people: past opponents to challenge, and turning challenges off. */

import { html, nothing } from "../../vendor/lit-html.js";
import { allAnswers } from "../../lib/hooks.js";
import { link } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { ApiError, errorText, get, put } from "../../net/api.js";
import { readSite } from "../../net/session.js";
import { nameWithKind } from "../../pages/format.js";
import { notice, openPage, show } from "../../pages/page.js";
import { challengeLink } from "./page-hooks.js";

const REFRESH_MS = 15_000;

/** @type {Api.People} */
let known;
/** @type {string[]} ids in the order first shown, so that no row moves under a finger */
let order = [];
let problem = "";
let changes = 0;

/** @param {Promise<unknown>} request @param {string} [focusId] where the focus goes if its row does */
async function change(request, focusId) {
  changes++;
  problem = "";
  try {
    await request;
    await refresh();
    if (focusId) document.getElementById(focusId)?.focus();
  } catch (error) {
    problem = errorText(error);
    show(page());
  }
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
  return html`<li>
    <p>
      ${nameWithKind(opponent)}
      ${online ? html`<span class="tag won">${pgettext("presence", "online")}</span>` : nothing}
      <small>${record}</small>
    </p>
    ${challengeLink(opponent)} ${added().map(({ button }) => button(opponent))}
  </li>`;
}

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
  return html`<p class="actions">
      <a class="button primary" href="/?challenge">${_("Challenge a player by name")}</a>
    </p>
    <p class="problem" role="alert">${problem}</p>
    <section class="paper sheet">
      ${
        people.length
          ? html`<ul class="people plain-list ruled">
              ${people.map(opponentRow)}
            </ul>`
          : html`<p>${noneListed}</p>`
      }
    </section>
    <section class="paper sheet">
      ${added().map(({ section }) => section)}
      <label class="availability">
        <input type="checkbox" .checked=${known.takes_challenges} @click=${toggleChallenges} />
        ${_("Let people challenge me")}
      </label>
    </section>`;
}

/** A list that can't be fetched stays as it was until the next try. */
const refreshQuietly = () =>
  document.hidden || refresh().catch((error) => error instanceof ApiError || Promise.reject(error));

openPage(async () => {
  const { player } = await readSite();
  if (!player) {
    const text = _("The people whom you play will be listed here, ready to challenge.");
    const play = link("/", _("Play a game"), "button primary");
    return show(notice(_("Nobody here yet"), text, play));
  }
  await refresh();
  setInterval(refreshQuietly, REFRESH_MS);
  document.addEventListener("visibilitychange", refreshQuietly);
});
