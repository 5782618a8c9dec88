/** /account. `?new` and `?forgot` choose the form, and `?next=PATH` is where to go once signed in. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { syncWithAccount } from "../../net/settings.js";
import { errorText, openPage, setTitle, show } from "../page.js";
import { recoveryCode } from "./recovery-code.js";
import { signedIn } from "./signed-in.js";
import { recover, signIn, signUp } from "./signed-out.js";

/** @import { Player, Session, Site } from "../../net/types.js" */

const query = () => new URLSearchParams(location.search);

/** Only a page of this site will do, however the link was spelled. */
function nextPage() {
  const next = query().get("next");
  try {
    const { href } = new URL(next ?? "", location.origin);
    return next && href.startsWith(`${location.origin}/`) ? href : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} title
 * @param {unknown} sheets
 * @param {string} [confirmation] what has just happened, if this follows a form
 */
function showScreen(title, sheets, confirmation) {
  show(
    html`${confirmation ? html`<p class="confirmation" role="alert">${confirmation}</p>` : nothing}
    ${sheets}`,
  );
  setTitle(title, { announce: confirmation !== undefined });
}

/** @param {Session & { recovery_code?: string }} session */
async function onSignedIn({ player, recovery_code }) {
  // The settings can wait for the next visit; the code can't.
  const settingsSynced = syncWithAccount().catch(errorText);
  const proceed = async () => {
    await settingsSynced;
    const next = nextPage();
    if (next) location.replace(next);
    else showAccount(player, _("You are signed in."));
  };
  if (!recovery_code) return proceed();
  showScreen(_("Your recovery code"), recoveryCode(player.name, recovery_code, proceed), "");
}

/**
 * @param {Player} player
 * @param {string} [confirmation]
 */
function showAccount(player, confirmation) {
  history.replaceState(null, "", "/account");
  showScreen(_("Your account"), signedIn(player, load), confirmation);
}

async function countGuestGames() {
  const [{ stats }, { tables }] = await Promise.all([get("/me"), get("/me/tables")]);
  return stats.games + tables.length;
}

/** @param {string} [confirmation] */
async function load(confirmation) {
  /** @type {Site} */
  const site = await get("/site");
  if (site.player?.kind === "account") return showAccount(site.player, confirmation);
  const context = { site, guestGames: site.player ? await countGuestGames() : 0, onSignedIn };
  if (query().has("new")) showScreen(_("Create an account"), signUp(context), confirmation);
  else if (query().has("forgot"))
    showScreen(_("Forgotten password"), recover(context), confirmation);
  else showScreen(_("Sign in"), signIn(context), confirmation);
}

openPage(load);
