/** The Play menu. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { hankAtLevel, levelName } from "../../lib/labels.js";
import { get, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import {
  askForNewGame,
  askToResign,
  confirmLeaving,
  goToTable,
  isPlayingPerson,
  openGames,
  startTutorial,
  takeSeat,
} from "../actions/games.js";
import { notePaired } from "../model/first-deal.js";
import { runAction } from "../model/run-action.js";
import { state, update } from "../model/state.js";
import { clockInBrief, rulesInBrief } from "../text/terms.js";
import { guestLabel } from "../widgets/avatar.js";
import { ask, openDialog } from "../widgets/dialog.js";
import { openHosting } from "./host-table.js";
import { openJoining } from "./join-private.js";
import { openHandoff } from "./links.js";

/** @import { PublicTable, Lobby, OpenGame, Setup } from "../../net/types.js" */

const POLL_MS = 2500;
const PAGES = [
  ["/guide", _("Guide")],
  ["/profile", _("Profile")],
  ["/account", _("Account")],
  ["/leaderboard", _("Leaderboard")],
  ["/numbers", _("Numbers")],
  ["/fair", _("Fair deals")],
];

export async function openPlayMenu() {
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {OpenGame[]} */
  let open = [];
  const dialog = { title: pgettext("menu", "Play"), body: () => menu(lobby, open), wide: true };
  openDialog(dialog);
  while (state.dialog === dialog) {
    if (!document.hidden) {
      // A list that can't be fetched stays as it was until the next try.
      const lists = await Promise.all([get("/lobby"), openGames()]).catch(() => null);
      if (lists) [lobby, open] = lists;
      update();
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @type {(lobby: Lobby | null, open: OpenGame[]) => unknown} */
function menu(lobby, open) {
  const { latest, site } = state;
  const others = open.filter(({ id }) => id !== latest?.id);
  const mayResign =
    latest?.status === "playing" && latest.view.upcard && latest.setup.counts.length > 0;
  // With a person waiting, the game stays open in this tab.
  const target = isPlayingPerson() ? "_blank" : nothing;
  return html`<div class="menu">
    <div class="play-options">${playOptions()}</div>
    <div class="more">
      ${mayResign ? html`<button class="button" @click=${askToResign}>${_("Resign")}</button>` : ""}
      ${site.player?.kind === "guest" ? html`<button class="button" @click=${() => runAction(openHandoff)}>${_("Continue on another device")}</button>` : ""}
    </div>
    <nav aria-label=${_("More pages")}>
      ${PAGES.map(([path, name]) => html`<a href=${path} target=${target}>${name}</a>`)}
    </nav>
    <div class="lists">
      ${
        others.length
          ? html`<h3>${_("Your games")}</h3>
              <ul>
                ${others.map(openGame)}
              </ul>`
          : ""
      }
      <h3>
        ${_("Public tables")}
        <small
          >${lobby ? ngettext("{count} person online", "{count} people online", lobby.online) : ""}</small
        >
      </h3>
      ${
        lobby?.tables.length
          ? html`<ul>
              ${lobby.tables.map(publicTable)}
            </ul>`
          : html`<p class="quiet">${lobby ? _("Nobody is waiting just now.") : _("Looking…")}</p>`
      }
    </div>
  </div>`;
}

function playOptions() {
  const leaving = (/** @type {() => unknown} */ go) => () => confirmLeaving(go);
  // Translators: below "New game". {hank} is Hank at a level, such as "Casual Hank".
  const againstHank = _("against {hank}", { hank: hankAtLevel(settings().level) });
  /** @type {[string, string, () => unknown][]} */
  const all = [
    [_("New game"), againstHank, askForNewGame],
    [
      _("Play anyone"),
      _("whoever is waiting"),
      leaving(() => takeSeat(post("/anyone").then(notePaired))),
    ],
    [_("Host table"), _("and invite a friend"), leaving(openHosting)],
    [_("Join private"), _("by the table’s name"), leaving(openJoining)],
    [_("Ranked"), _("play for a rating"), leaving(playRanked)],
    [_("Tutorial"), _("learn in five minutes"), leaving(startTutorial)],
  ];
  return all.map(
    ([label, about, go], place) =>
      html`<button class="button ${place ? "" : "primary"}" aria-description=${about} @click=${go}>
        ${label} <small aria-hidden="true">${about}</small>
      </button>`,
  );
}

function playRanked() {
  if (state.site.player?.kind === "account") return takeSeat(post("/ranked"));
  const offer = _("It takes a name and a password, and your games come with you.");
  return ask(_("Ranked games need an account"), offer, [
    {
      label: _("Sign up or sign in"),
      press: () => location.assign("/account?new&next=/%3Franked"),
    },
    { label: _("Not now") },
  ]);
}

/** @param {OpenGame} game */
function openGame({ id, opponent, setup, scores, your_turn: isYourTurn }) {
  const kind = kindOf(setup);
  const [yours, theirs] = scores;
  // Translators: a game and its score, as in "Casual · 40 to 25".
  const withScore = _("{kind} · {yours} to {theirs}", { kind, yours, theirs });
  const about = opponent ? withScore : kind;
  const tag = isYourTurn ? html`<span class="tag next">${_("Your turn")}</span>` : "";
  return listItem(html`<bdi>${opponent ?? _("Waiting for a player")}</bdi>`, about, tag, () =>
    goToTable(id),
  );
}

/** @param {Setup} setup */
function kindOf(setup) {
  if (setup.practice) return pgettext("kind of game", "Practice");
  if (setup.name) return setup.name;
  if (setup.level) return levelName(setup.level);
  return setup.ranked ? pgettext("kind of game", "Ranked") : pgettext("kind of game", "Public");
}

/** @param {PublicTable} table */
function publicTable({ id, host, host_kind: kind, rules, move_seconds: seconds, yours }) {
  const about = `${rulesInBrief(rules, state.site.presets)} · ${clockInBrief(seconds)}`;
  const tag = html`<span class="tag">${yours ? pgettext("table", "Yours") : _("Join")}</span>`;
  return listItem(html`<bdi>${host}</bdi>${guestLabel(kind)}`, about, tag, () =>
    takeSeat(post(`/tables/${id}/join`)),
  );
}

/** @type {(name: unknown, about: string, tag: unknown, go: () => unknown) => unknown} */
const listItem = (name, about, tag, go) =>
  html`<li>
    <button @click=${() => confirmLeaving(go)}>
      <b class="name">${name}</b> <small>${about}</small> ${tag}
    </button>
  </li>`;
