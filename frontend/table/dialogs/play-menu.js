/**
 * The Play menu at the table: the map of the site, which comes with the page, and around it the
 * player's games. templates/site-map.html draws the same map on the other pages.
 */

import { allGames } from "../../feed/store.js";
import { allAnswers, firstAnswer } from "../../lib/hooks.js";
import { button, element, html, list, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { hankAtLevel } from "../../lib/labels.js";
import { holds } from "../../lib/map-conditions.js";
import { isSameDevice } from "../../lib/names.js";
import { settings } from "../../net/settings.js";
import {
  askForNewGame,
  askToResign,
  confirmLeaving,
  pageTarget,
  startTutorial,
} from "../actions/games.js";
import { runAction, state } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { myGameCount, myGames } from "./game-lists.js";
import { openHosting } from "./host-table.js";
import { openHandoff } from "./links.js";
import { openSameDevice } from "./same-device.js";
import { openSettings } from "./settings.js";

/** @type {SiteMap.Group[]} */
const GROUPS = JSON.parse(element("script#site-map").textContent);

/** @type {Hooks.MapActions} */
const OWN_ACTIONS = {
  new: askForNewGame,
  host: () => confirmLeaving(openHosting),
  "same-device": () => confirmLeaving(openSameDevice),
  tutorial: () => confirmLeaving(startTutorial),
  settings: () => openSettings(),
  handoff: () => runAction(openHandoff),
};

/** @param {SiteMap.Group} group */
const shownIn = ({ entries }) => entries.filter((entry) => holds(entry.shown_if, state.site));

/** Do what an entry does, if this player's map has it. "menu" is the map itself. @param {string} action */
export function chooseEntry(action) {
  if (action === "menu") return openPlayMenu();
  if (!GROUPS.flatMap(shownIn).some((entry) => entry.action === action)) return;
  return Object.assign({}, OWN_ACTIONS, ...allAnswers("mapActions"))[action]();
}

/** @param {SiteMap.Entry} entry */
function entryControl({ label, about: usual, page, action, is_main: isMain }) {
  const isNewGame = action === "new";
  // Translators: below "New game". {hank} is Hank at a level, such as "Casual Hank".
  const about = isNewGame ? _("against {hank}", { hank: hankAtLevel(settings().level) }) : usual;
  const news = action && firstAnswer("entryNews", action);
  const text = html`${label}
    <small class=${news ? "news" : nothing} aria-hidden="true">${news || about}</small>`;
  if (!action)
    return html`<a href=${page} target=${pageTarget()} aria-description=${about}>${text}</a>`;
  return html`<button
    class=${isNewGame ? "button primary" : isMain ? "button" : nothing}
    aria-description=${news || about}
    @click=${() => chooseEntry(action)}
  >
    ${text}
  </button>`;
}

/** @type {(entries: SiteMap.Entry[], name: string) => unknown} */
const entryList = (entries, name) =>
  entries.length ? list(entries.map(entryControl), `${name} plain-list`) : nothing;

/** @param {SiteMap.Group} group */
function groupSection(group) {
  const shown = shownIn(group);
  const main = shown.filter((entry) => entry.is_main);
  const plain = shown.filter((entry) => !entry.is_main);
  return html`<section data-group=${group.name}>
    <h3>${group.title}</h3>
    ${entryList(main, "main-entries")} ${entryList(plain, "plain-entries")}
  </section>`;
}

/** On one device, it is whoever is to move that resigns. @param {Api.Table} table */
const mayResign = ({ status, view, setup }) =>
  status === "playing" &&
  (isSameDevice({ setup }) ? view.turn !== null : view.upcard && setup.counts.length > 0);

/** What is not on the map, because only the game on screen has it. */
function tableButtons() {
  const { latest } = state;
  const resign = latest && mayResign(latest) ? [{ label: _("Resign"), press: askToResign }] : [];
  const offered = [...allAnswers("menuButton"), ...resign];
  return offered.length
    ? html`<div class="more">${offered.map(({ label, press }) => button(label, press))}</div>`
    : nothing;
}

export function openPlayMenu() {
  /** @type {number | null} how many games the player had when that was first known */
  let rows = null;

  // Nothing may move as games come and go. So those above the map keep the room that they first
  // had, and if there were none, any that come go below it.
  function body() {
    rows ??= allGames() && myGameCount();
    return html`<div class="menu">
      ${rows ? html`<div class="lists first" .style=${`--rows: ${rows}`}>${own()}</div>` : nothing}
      <nav class="site-map" aria-labelledby="dialog-title">${GROUPS.map(groupSection)}</nav>
      ${tableButtons()}
      <div class="lists">${rows ? nothing : own()}${added.map((draw) => draw())}</div>
    </div>`;
  }

  const dialog = { id: "menu", title: state.site.name ?? "Gin Rummy", body };
  openDialog(dialog);
  const own = myGames();
  const added = allAnswers("playList", () => state.dialog === dialog);
}
