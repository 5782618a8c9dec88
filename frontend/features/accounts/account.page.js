/** /account. `?new` and `?forgot` choose the form, and `?next=PATH` is where to go once signed in. */

import { _ } from "../../lib/i18n.js";
import { html, nothing, primaryLink } from "../../lib/html.js";
import { listen } from "../../net/connection.js";
import { gamesUnderWay } from "../../net/games-at-stake.js";
import { readSite } from "../../net/session.js";
import { openPage, setTitle, show } from "../../pages/page.js";
import { readBelongings } from "./belongings.js";
import { whatIsLeft } from "./bringing.js";
import { startSession } from "../../pages/change-session.js";
import { recoveryCode } from "../../pages/recovery-code.js";
import { guestData, showClockWarning, signedIn } from "./signed-in.js";
import { recover, signIn, signUp } from "./signed-out.js";

/** @type {Api.OpenGame[]} */
let openGames = [];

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

/** @type {(current: Api.Player | null, request: () => Promise<Api.Session & { recovery_code?: string }>) => Promise<void>} */
async function enter(current, request) {
  const { player, recovery_code: code, belongings } = await startSession(current, request);
  const left = belongings ? whatIsLeft(belongings) : [];
  const confirmation = [_("You are signed in."), ...left].join(" ");
  const next = nextPage();
  const proceed = () =>
    next && left.length ? showBefore(next, confirmation) : leaveFor(next, player, confirmation);
  await (code ? showCode(player, code, proceed) : proceed());
}

/** For what the player must read before going on. @type {(next: string, confirmation: string) => void} */
function showBefore(next, confirmation) {
  history.replaceState(null, "", "/account");
  const onward = html`<p class="actions">${primaryLink(next, _("Continue"))}</p>`;
  showScreen(_("Your account"), onward, confirmation);
}

/** @type {(next: string | null, player: Api.Player, confirmation: string) => Promise<void>} */
async function leaveFor(next, player, confirmation) {
  history.replaceState(null, "", "/account");
  if (next) location.replace(next);
  else showAccount(player, confirmation);
}

/** The code is stored nowhere, so a reload can only offer another. @type {(player: Api.Player, code: string, proceed: () => void) => void} */
function showCode(player, code, proceed) {
  history.replaceState({ showedCode: true }, "");
  showScreen(_("Your recovery code"), recoveryCode(player.name, code, proceed), "");
}

/** @type {(player: Api.Player, confirmation?: string) => void} */
function showAccount(player, confirmation) {
  const hasLostCode = Boolean(history.state?.showedCode);
  const next = hasLostCode ? nextPage() : null;
  if (!hasLostCode) history.replaceState(null, "", "/account");
  const proceed = () => leaveFor(next, player, _("Your old recovery code no longer works."));
  const sheets = signedIn({
    player,
    hasLostCode,
    next,
    onChanged(what) {
      history.replaceState(null, "", "/account");
      return load(what);
    },
    onNewCode: (code) => showCode(player, code, proceed),
  });
  showScreen(_("Your account"), sheets, confirmation);
  showClockWarning(openGames);
}

/** @param {string} [confirmation] */
async function load(confirmation) {
  const site = await readSite();
  const { player } = site;
  openGames = player ? await gamesUnderWay() : [];
  if (player && player.kind !== "guest") return showAccount(player, confirmation);
  const belongings = player && (await readBelongings());
  const context = { site, belongings, games: openGames, enter: enter.bind(null, player) };
  if (query().has("new")) showScreen(_("Create an account"), signUp(context), confirmation);
  else if (query().has("forgot"))
    showScreen(_("Forgotten password"), recover(context), confirmation);
  else {
    const sheets = [signIn(context), player ? guestData(player, load) : nothing];
    showScreen(_("Sign in"), sheets, confirmation);
    showClockWarning(openGames);
  }
}

listen({
  onMessage(message) {
    if (message.type === "games") showClockWarning((openGames = message.tables));
  },
});
openPage(load);
