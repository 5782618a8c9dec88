/** The Play menu, and the smaller menus behind it. Most of their entries are the features'. */

import { allAnswers } from "../../lib/hooks.js";
import { button, html } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { hankAtLevel } from "../../lib/labels.js";
import { isSameDevice } from "../../lib/names.js";
import { settings } from "../../net/settings.js";
import {
  askForNewGame,
  askToResign,
  confirmLeaving,
  pageTarget,
  startTutorial,
} from "../actions/games.js";
import { backend } from "../model/backend.js";
import { runAction, state } from "../model/state.js";
import { openSameDevice } from "./same-device.js";
import { openDialog } from "../widgets/dialog.js";
import { myGames } from "./game-lists.js";
import { openHosting } from "./host-table.js";
import { openHandoff } from "./links.js";

/** @returns {Hooks.MenuEntries} */
function ownEntries() {
  // Translators: below "New game". {hank} is Hank at a level, such as "Casual Hank".
  const againstHank = _("against {hank}", { hank: hankAtLevel(settings().level) });
  const [host, share, tutorial] = [openHosting, openSameDevice, startTutorial].map(
    (go) => () => confirmLeaving(go),
  );
  return {
    play: [
      { order: 0, label: _("New game"), about: againstHank, press: askForNewGame },
      backend.isSite && {
        order: 50,
        label: _("Host table"),
        about: _("and invite a friend"),
        press: host,
      },
      { order: 90, label: _("Same room"), about: _("score pad and more"), press: openSameRoom },
      { order: 100, label: _("Learn"), about: _("tutorial and more"), press: openLearn },
    ],
    "same-room": [
      {
        order: 50,
        label: _("Two on one device"),
        about: _("pass it back and forth"),
        press: share,
      },
    ],
    learn: [{ order: 0, label: _("Tutorial"), about: _("learn in five minutes"), press: tutorial }],
  };
}

/** @param {keyof Hooks.MenuEntries} menu */
const entriesOf = (menu) =>
  [ownEntries(), ...allAnswers("menuEntries")]
    .flatMap((entries) => entries[menu] ?? [])
    .filter((entry) => entry !== false)
    .map((entry) => ({ ...entry, href: (entry.href && backend.pageAt(entry.href)) ?? undefined }))
    .filter(({ href, press }) => href ?? press)
    .sort((a, b) => a.order - b.order);

/** Large buttons, each with a few words below its name. @param {keyof Hooks.MenuEntries} menu */
const options = (menu) => html`<div class="play-options">${entriesOf(menu).map(option)}</div>`;

/** @param {Hooks.MenuEntry} entry */
function option({ label, about, href, press }) {
  const text = html`${label} <small aria-hidden="true">${about}</small>`;
  const classes = press === askForNewGame ? "button primary" : "button";
  return href
    ? html`<a class="button" href=${href} target=${pageTarget()} aria-description=${about}
        >${text}</a
      >`
    : html`<button class=${classes} aria-description=${about} @click=${press}>${text}</button>`;
}

export function openLearn() {
  const body = () => [options("learn"), allAnswers("inLearn")];
  openDialog({ id: "learn", title: _("Learn"), body, wide: true });
}

export const openSameRoom = () =>
  openDialog({
    id: "same-room",
    title: _("Same room"),
    body: () => options("same-room"),
    wide: true,
  });

export const openClub = () =>
  openDialog({ id: "club", title: _("Club"), body: () => options("club"), wide: true });

export function openPlayMenu() {
  const body = () => playMenu(lists.map((draw) => draw()));
  const dialog = {
    id: "menu",
    title: state.site.name ?? pgettext("menu", "Play"),
    body,
    wide: true,
  };
  openDialog(dialog);
  /** @type {(() => unknown)[]} */
  const lists = [myGames(), ...allAnswers("playList", () => state.dialog === dialog)];
}

/** On one device, it is whoever is to move that resigns. @param {Api.Table} table */
const mayResign = ({ status, view, setup }) =>
  status === "playing" &&
  (isSameDevice({ setup }) ? view.turn !== null : view.upcard && setup.counts.length > 0);

/** @param {unknown} lists */
function playMenu(lists) {
  const { latest, site } = state;
  return html`<div class="menu ${backend.isSite ? "" : "short"}">
    ${options("play")}
    <div class="more">
      ${latest && mayResign(latest) ? button(_("Resign"), askToResign) : ""}
      ${backend.isSite && site.player?.kind === "guest" ? button(_("Continue on another device"), () => runAction(openHandoff)) : ""}
    </div>
    <nav
      aria-label=${_("More pages")}
      ?hidden=${!entriesOf("club").length && !entriesOf("links").length}
    >
      ${entriesOf("club").length ? html`<button class="link-button" aria-haspopup="dialog" @click=${openClub}>${_("Club")}</button>` : ""}
      ${entriesOf("links").map(({ href, label }) => html`<a href=${href} target=${pageTarget()}>${label}</a>`)}
    </nav>
    <div class="lists">${lists}</div>
  </div>`;
}
