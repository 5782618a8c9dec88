/** /owner: a menu, or the one section that the fragment names. */

import { html, link, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { readSite } from "../../net/session.js";
import { notice, openPage, setTitle, show, signInNotice } from "../../pages/page.js";
import { SECTIONS } from "./sections.js";

const TITLE = _("Run the site");

const menu = () =>
  html`<nav class="paper sheet owner-menu" aria-label=${TITLE}>
    ${SECTIONS.map(
      ({ id, label, about }) => html`<a href="#${id}">${label} <small>${about}</small></a>`,
    )}
  </nav>`;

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
