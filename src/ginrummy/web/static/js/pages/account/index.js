/** /account. `?new` and `?forgot` choose the form, and `?next=PATH` is where to go once signed in. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { get } from "../../net/api.js";
import { syncWithAccount } from "../../net/settings.js";
import { openPage, reasonOf, retitle, show } from "../page.js";
import { recoveryCode } from "./recovery-code.js";
import { signedIn } from "./signed-in.js";
import { recover, signIn, signUp } from "./signed-out.js";

/** @import { Site } from "../../net/types.js" */
/** @import { Welcome } from "./signed-out.js" */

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
 * @param {string} [news] what has just happened, if this follows a form
 */
function turnTo(title, sheets, news) {
  show(html`${news ? html`<p class="news" role="alert">${news}</p>` : nothing} ${sheets}`);
  retitle(title, { announce: news !== undefined });
}

/** @param {Welcome} welcome */
async function enter({ player, recovery_code }) {
  // The settings can wait for the next visit; the code can't.
  const settled = syncWithAccount().catch(reasonOf);
  const goOn = async () => {
    await settled;
    const next = nextPage();
    if (next) location.replace(next);
    else showAccount(player, "You are signed in.");
  };
  if (!recovery_code) return goOn();
  turnTo("Your recovery code", recoveryCode(player.name, recovery_code, goOn), "");
}

/**
 * @param {Welcome["player"]} player
 * @param {string} [news]
 */
function showAccount(player, news) {
  history.replaceState(null, "", "/account");
  turnTo("Your account", signedIn(player, open), news);
}

async function countGuestGames() {
  const [{ stats }, { tables }] = await Promise.all([get("/me"), get("/me/tables")]);
  return stats.games + tables.length;
}

/** @param {string} [news] */
async function open(news) {
  /** @type {Site} */
  const site = await get("/site");
  if (site.player?.kind === "account") return showAccount(site.player, news);
  const door = { site, guestGames: site.player ? await countGuestGames() : 0, enter };
  if (query().has("new")) turnTo("Create an account", signUp(door), news);
  else if (query().has("forgot")) turnTo("Forgotten password", recover(door), news);
  else turnTo("Sign in", signIn(door), news);
}

openPage(open);
