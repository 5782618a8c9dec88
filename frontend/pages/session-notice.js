/** On every page but the table: says so when the session has been ended from elsewhere. */

import { html } from "../vendor/lit-html.js";
import { _ } from "../lib/i18n.js";
import { accountAddress, link } from "../lib/links.js";
import { render } from "../lib/render.js";
import { ApiError } from "../net/api.js";
import { listen } from "../net/connection.js";
import { onSessionChangedElsewhere, readSite, wasSignedOut } from "../net/session.js";

const holder = document.createElement("div");
holder.className = "session-notice";
holder.setAttribute("role", "status");

// Whatever the page shows of the player is out of date.
listen({ onRefused: () => location.reload() });
onSessionChangedElsewhere(() => location.reload());

/** The page's player. If there is none, but should be, the page says why. */
export async function readPlayer() {
  try {
    const { player } = await readSite();
    if (!player && wasSignedOut()) showNotice(html`${_("You were signed out.")} ${signInLink()}`);
    return player;
  } catch (error) {
    if (error instanceof ApiError && error.code === "banned") showNotice(error.message);
    throw error;
  }
}

export const removeSessionNotice = () => holder.remove();

/** @param {unknown} content */
function showNotice(content) {
  document.querySelector("main")?.prepend(holder);
  render(content, holder);
}

function signInLink() {
  const { pathname, search, hash } = location;
  const address = accountAddress("sign-in", pathname + search + hash);
  const isHere = address?.startsWith(`${pathname}?`);
  return link(!isHere && address, _("Sign in"), "button primary");
}
