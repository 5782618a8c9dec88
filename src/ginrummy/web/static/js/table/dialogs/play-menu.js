/** The Play menu. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { get } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import {
  askForNewGame,
  askToResign,
  goTo,
  hasCompany,
  leave,
  openGames,
  startTutorial,
  takeSeat,
} from "../actions/games.js";
import { capital, clockInBrief, counted, rulesInBrief } from "../model/sentences.js";
import { attempt, state, update } from "../model/state.js";
import { guestMark } from "../widgets/avatar.js";
import { ask, openDialog } from "../widgets/dialog.js";
import { openHosting, openJoining } from "./host-table.js";
import { openHandoff } from "./links.js";

/** @import { Listed, Lobby, OpenGame } from "../../net/types.js" */

const POLL_MS = 2500;
const PAGES = [
  ["/guide", "Guide"],
  ["/profile", "Profile"],
  ["/account", "Account"],
  ["/leaderboard", "Leaderboard"],
  ["/numbers", "Numbers"],
  ["/fair", "Fair deals"],
];

export async function openMenu() {
  /** @type {Lobby | null} */
  let lobby = null;
  /** @type {OpenGame[]} */
  let open = [];
  const dialog = { title: "Play", body: () => menu(lobby, open), wide: true };
  openDialog(dialog);
  while (state.dialog === dialog) {
    if (!document.hidden) {
      // A list that can't be fetched stays as it was until the next try.
      const lists = await Promise.all([get("/lobby"), openGames()]).catch(() => null);
      if (lists) [lobby, open] = lists;
      update();
    }
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
}

/** @type {(lobby: Lobby | null, open: OpenGame[]) => unknown} */
function menu(lobby, open) {
  const { latest, site } = state;
  const others = open.filter(({ id }) => id !== latest?.id);
  const mayResign = latest?.status === "playing" && !latest.setup.practice;
  // With a person waiting, the game stays open in this tab.
  const target = hasCompany() ? "_blank" : nothing;
  return html`<div class="menu">
    <div class="ways">${ways()}</div>
    <div class="more">
      ${mayResign ? html`<button class="button" @click=${askToResign}>Resign</button>` : ""}
      ${site.player?.kind === "guest" ? html`<button class="button" @click=${() => attempt(openHandoff)}>Continue on another device</button>` : ""}
    </div>
    <nav aria-label="More pages">
      ${PAGES.map(([path, name]) => html`<a href=${path} target=${target}>${name}</a>`)}
    </nav>
    <div class="lists">
      ${
        others.length
          ? html`<h3>Your games</h3>
              <ul>
                ${others.map(openGame)}
              </ul>`
          : ""
      }
      <h3>
        Public tables
        <small>${lobby ? `${counted(lobby.online, "person", "people")} online` : ""}</small>
      </h3>
      ${
        lobby?.tables.length
          ? html`<ul>
              ${lobby.tables.map(publicTable)}
            </ul>`
          : html`<p class="quiet">${lobby ? "Nobody is waiting just now." : "Looking…"}</p>`
      }
    </div>
  </div>`;
}

function ways() {
  const leaving = (/** @type {() => unknown} */ go) => () => leave(go);
  /** @type {[string, string, () => unknown][]} */
  const all = [
    ["New game", `against ${capital(settings().level)} Hank`, askForNewGame],
    ["Play anyone", "whoever is waiting", leaving(() => takeSeat("/anyone"))],
    ["Host table", "and invite a friend", leaving(openHosting)],
    ["Join private", "by the table’s name", leaving(openJoining)],
    ["Ranked", "play for a rating", leaving(playRanked)],
    ["Tutorial", "learn in five minutes", leaving(startTutorial)],
  ];
  return all.map(
    ([label, about, go], place) =>
      html`<button class="button ${place ? "" : "primary"}" aria-description=${about} @click=${go}>
        ${label} <small aria-hidden="true">${about}</small>
      </button>`,
  );
}

function playRanked() {
  if (state.site.player?.kind === "account") return takeSeat("/ranked");
  const offer = "It takes a name and a password, and your games come with you.";
  return ask("Ranked games need an account", offer, [
    { label: "Sign up or sign in", press: () => location.assign("/account?new&next=/%3Franked") },
    { label: "Not now" },
  ]);
}

/** @param {OpenGame} game */
function openGame({ id, opponent, setup, scores, your_turn: isYourTurn }) {
  const usual = setup.name ?? setup.level ?? (setup.ranked ? "ranked" : "public");
  const kind = setup.practice ? "practice" : usual;
  const about = opponent ? `${capital(kind)} · ${scores[0]} to ${scores[1]}` : capital(kind);
  const tag = isYourTurn ? html`<span class="tag next">Your turn</span>` : "";
  return entry(html`<bdi>${opponent ?? "Waiting for a player"}</bdi>`, about, tag, () => goTo(id));
}

/** @param {Listed} table */
function publicTable({ id, host, host_kind: kind, rules, move_seconds: seconds, yours }) {
  const about = `${rulesInBrief(rules, state.site.presets)} · ${clockInBrief(seconds)}`;
  const tag = html`<span class="tag">${yours ? "Yours" : "Join"}</span>`;
  return entry(html`<bdi>${host}</bdi>${guestMark(kind)}`, about, tag, () =>
    takeSeat(`/tables/${id}/join`),
  );
}

/** @type {(name: unknown, about: string, tag: unknown, go: () => unknown) => unknown} */
const entry = (name, about, tag, go) =>
  html`<li>
    <button @click=${() => leave(go)}>
      <b class="name">${name}</b> <small>${about}</small> ${tag}
    </button>
  </li>`;
