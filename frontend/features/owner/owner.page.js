/** /owner: a menu, or the one section that the fragment names. */

import { isInstalled } from "../../lib/hooks.js";
import { html, link, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { readSite } from "../../net/session.js";
import { notice, openPage, setTitle, show, signInNotice } from "../../pages/page.js";
import { SECTIONS } from "./sections.js";

const TITLE = _("Run the site");

/** Any account can run these, but an owner looks for them here. */
const EVENTS = [
  {
    feature: "tournaments",
    href: "/events?cards=real",
    label: _("Run a club night"),
    about: _("with real cards: the draw, the results and the standings"),
  },
  {
    feature: "tournaments",
    href: "/events",
    label: _("Tournaments"),
    about: _("start one, or find those that you run"),
  },
  {
    feature: "leagues",
    href: "/events#new-league",
    label: _("Start a league"),
    about: _("a season of tournaments, added up"),
  },
].filter(({ feature }) => isInstalled(feature));

/** @type {(title: string, entries: { href: string, label: string, about: string }[]) => unknown} */
const links = (title, entries) =>
  html`<nav class="paper sheet owner-menu" aria-label=${title} ?hidden=${!entries.length}>
    ${entries.map(({ href, label, about }) => html`<a href=${href}>${label} <small>${about}</small></a>`)}
  </nav>`;

function menu() {
  const sections = SECTIONS.map(({ id, label, about }) => ({ href: `#${id}`, label, about }));
  return [links(_("Tournaments"), EVENTS), links(TITLE, sections)];
}

/** @param {Api.Player | null} player */
function forOwnersOnly(player) {
  const title = _("This page is for the site’s owners");
  const text = _(
    "An owner can make you one. If there is none yet, start the site in a terminal: it prints a link that makes you its owner.",
  );
  return player?.kind === "account"
    ? notice(title, text, primaryLink("/", _("Go to the table")))
    : signInNotice(title, text, location.pathname + location.hash);
}

/** Counts the openings, so that a slow section can't draw over a later one. */
let openings = 0;

/** @param {boolean} announce */
async function open(announce) {
  const opening = ++openings;
  const { player, is_owner: isOwner } = await readSite();
  const section = isOwner && SECTIONS.find(({ id }) => location.hash === `#${id}`);
  /** @type {() => unknown} */
  let draw = isOwner ? menu : () => forOwnersOnly(player);
  let isReady = false;
  const redraw = () => isReady && opening === openings && show(draw());
  if (section) {
    const part = await section.open(redraw);
    draw = () => [html`<p>${link("#", _("All sections"), "button")}</p>`, part()];
  }
  if (opening !== openings) return;
  isReady = true;
  redraw();
  setTitle(section ? section.label : TITLE, { announce });
}

addEventListener("hashchange", () => openPage(() => open(true)));
openPage(() => open(false));
