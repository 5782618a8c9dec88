/** /owner/claim#SECRET, the link that a site with no owner prints. Only its button spends it. */

import { accountAddress, html, link, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { post } from "../../net/api.js";
import { readSite } from "../../net/session.js";
import { form } from "../../pages/form.js";
import { notice, openPage, show } from "../../pages/page.js";

const STORED = "device.owner-claim";
const TITLE = _("Become this site’s owner");

/** It waits here during a sign-up, since `?next=` would put it in a proxy's log. */
function takeSecret() {
  const secret = location.hash.slice(1) || (readStored(STORED) ?? "");
  writeStored(STORED, secret);
  history.replaceState(null, "", location.pathname);
  return secret;
}

function leave() {
  writeStored(STORED, null);
  location.replace("/owner");
}

const needsAccount = () =>
  notice(TITLE, _("An owner needs an account, which is just a name and a password."), [
    primaryLink(accountAddress("sign-up"), _("Create an account")),
    link(accountAddress("sign-in"), _("Sign in"), "button"),
  ]);

/** @type {(name: string, secret: string) => unknown} */
const offer = (name, secret) =>
  html`<section class="paper sheet">
    <h2>${TITLE}</h2>
    <p>${_("An owner names the site, looks after its members, and downloads its backups.")}</p>
    <p>${_("You are signed in as {name}.", { name })}</p>
    ${form({
      name: "claim",
      button: _("Become the owner"),
      send: () => post("/claims", { secret }).then(leave),
    })}
  </section>`;

/** @param {Error} refusal */
const refused = ({ message }) =>
  notice(_("This link can’t be used"), message, primaryLink("/", _("Go to the table")));

async function open() {
  const secret = takeSecret();
  const { player, is_owner: isOwner } = await readSite();
  if (isOwner) return leave();
  await post("/claims/check", { secret });
  show(player?.kind === "account" ? offer(player.name, secret) : needsAccount());
}

const start = () => openPage(open, { "not-found": refused, "not-now": refused });
addEventListener("hashchange", start);
start();
