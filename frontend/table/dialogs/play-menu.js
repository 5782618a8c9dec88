/** The Play menu. */

import { html } from "../../vendor/lit-html.js";
import { otherGames } from "../../feed/store.js";
import { _, pgettext } from "../../lib/i18n.js";
import { hankAtLevel } from "../../lib/labels.js";
import { get, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import {
  askForNewGame,
  askToResign,
  confirmLeaving,
  confirmSecondClock,
  goToTable,
  takeSeat,
} from "../actions/games.js";
import { notePaired } from "../model/first-deal.js";
import { runAction } from "../model/run-action.js";
import { state, update } from "../model/state.js";
import { ask, closeDialog, openDialog } from "../widgets/dialog.js";
import { option } from "../widgets/fields.js";
import { openClub } from "./club.js";
import { myGames, publicTables } from "./game-lists.js";
import { openHosting } from "./host-table.js";
import { openJoining } from "../../features/lobby/join-private.js";
import { openLearn } from "./learn.js";
import { openHandoff } from "./links.js";
import { pageTarget } from "./page-links.js";

/** @import { Lobby } from "../../net/types.js" */

const POLL_MS = 2500;
const PAGES = [
  ["/profile", _("Profile")],
  ["/account", _("Account")],
  ["/leaderboard", _("Leaderboard")],
  ["/numbers", _("Numbers")],
  ["/fair", _("Fair play")],
];

export async function openPlayMenu() {
  /** @type {Lobby | null} */
  let lobby = null;
  let isExpanded = false;
  const expand = () => {
    isExpanded = true;
    update();
  };
  const body = () => menu(html`${myGames(isExpanded, expand)} ${publicTables(lobby)}`);
  const dialog = { id: "menu", title: pgettext("menu", "Play"), body, wide: true };
  openDialog(dialog);
  while (state.dialog === dialog) {
    if (!document.hidden) {
      // A list that can't be fetched stays as it was until the next try.
      lobby = await get("/lobby").catch(() => lobby);
      update();
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** @param {unknown} lists */
function menu(lists) {
  const { latest, site } = state;
  const mayResign =
    latest?.status === "playing" && latest.view.upcard && latest.setup.counts.length > 0;
  return html`<div class="menu">
    <div class="play-options">${playOptions()}</div>
    <div class="more">
      ${mayResign ? html`<button class="button" @click=${askToResign}>${_("Resign")}</button>` : ""}
      ${site.player?.kind === "guest" ? html`<button class="button" @click=${() => runAction(openHandoff)}>${_("Continue on another device")}</button>` : ""}
    </div>
    <nav aria-label=${_("More pages")}>
      <button class="link-button" aria-haspopup="dialog" @click=${openClub}>${_("Club")}</button>
      ${PAGES.map(([path, name]) => html`<a href=${path} target=${pageTarget()}>${name}</a>`)}
    </nav>
    <div class="lists">${lists}</div>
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
      () => confirmSecondClock(() => takeSeat(post("/anyone").then(notePaired))),
    ],
    [_("Host table"), _("and invite a friend"), leaving(openHosting)],
    [_("Join private"), _("by the table’s name"), leaving(openJoining)],
    [_("Ranked"), _("play for a rating"), playRanked],
    [_("Learn"), _("tutorial and more"), openLearn],
  ];
  return all.map(([label, about, go], place) => option(label, about, go, place === 0));
}

function playRanked() {
  if (state.site.player?.kind !== "account") return confirmLeaving(offerAccount);
  // A player has one ranked table at a time, so with one open this starts nothing new.
  const { latest } = state;
  if (latest?.setup.ranked && ["waiting", "playing"].includes(latest.status)) return closeDialog();
  const open = otherGames().find(({ setup, status }) => setup.ranked && status === "playing");
  if (open) return confirmLeaving(() => goToTable(open.id));
  return confirmSecondClock(() => takeSeat(post("/ranked")));
}

function offerAccount() {
  const offer = _("It takes a name and a password, and your games come with you.");
  return ask(_("Ranked games need an account"), offer, [
    {
      label: _("Sign up or sign in"),
      press: () => location.assign("/account?new&next=/%3Franked"),
    },
    { label: _("Not now") },
  ]);
}
