/** /welcome-back#CODE: an owner's link into a player's place. */

import { firstAnswer } from "../../../lib/hooks.js";
import { html, link, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { isolate, shortName } from "../../../lib/names.js";
import { post } from "../../../net/api.js";
import { clockWarning, gamesUnderWay } from "../../../net/games-at-stake.js";
import { readSite } from "../../../net/session.js";
import { startSession } from "../../../pages/change-session.js";
import { form, newPassword } from "../../../pages/form.js";
import { notice, openPage, setTitle, show } from "../../../pages/page.js";
import { recoveryCode } from "../../../pages/recovery-code.js";

const code = location.hash.slice(1);
const goToTable = () => location.replace("/");

/** @param {Api.Belongings} belongings of the guest who is on this device */
async function offerToBring({ brought, left }) {
  const hasAnything = [...Object.values(brought), ...Object.values(left)].some(Boolean);
  if (!hasAnything && !(await firstAnswer("unsentGames"))) return nothing;
  return html`<label class="choice">
      <input type="checkbox" name="bring" checked />
      <span>${_("Bring along what I have as a guest on this device")}</span>
    </label>
    <p class="quiet small">
      ${left.games ? _("A game between these two players can’t come along.") : nothing}
      ${_("What you leave behind can’t be opened again on this device.")}
      ${clockWarning(await gamesUnderWay())}
    </p>`;
}

/** @param {Api.Player} account the one that is on this device */
async function signOutWarning(account) {
  const warning = _(
    "{name} is signed in here, and will be signed out. The account keeps its own games.",
    { name: shortName(account.name) },
  );
  return html`<p><b>${warning} ${clockWarning(await gamesUnderWay())}</b></p>`;
}

/** A button, not the page's loading, uses up the link: a chat app may load it for a preview. */
async function open() {
  const { player: current } = await readSite();
  const { player, made_by: maker, belongings } = await post("/place-links/preview", { code });
  const names = { name: isolate(player.name), owner: isolate(maker) };
  const isAccount = player.kind !== "guest";

  /** @param {Record<string, string>} entered */
  async function send({ new_password: password, bring }) {
    const body = { code, new_password: password, bring_games: Boolean(bring) };
    const session = await startSession(current, () => post("/place-links/redeem", body));
    if (!session.recovery_code) return goToTable();
    show(recoveryCode(player.name, session.recovery_code, goToTable));
    setTitle(_("Your recovery code"), { announce: true });
  }

  const isAnotherAccount = current && current.kind !== "guest" && current.id !== player.id;
  const more = isAnotherAccount ? signOutWarning(current) : belongings && offerToBring(belongings);
  show(
    html`<section class="paper sheet">
      <p>
        ${_("{owner}, an owner of this site, made this link for {name}. It works once, and signs {name} out of every other device.", names)}
      </p>
      ${form({
        name: "welcome-back",
        owner: isAccount ? player.name : undefined,
        fields: isAccount ? [newPassword("new_password", _("New password"))] : [],
        more: await more,
        button: _("Continue as {name}", names),
        send,
      })}
    </section>`,
  );
}

/** @param {{ message: string }} refusal */
const refused = ({ message }) =>
  notice(_("This link doesn’t work"), message, link("/", _("Go to the table"), "button"));

// A link that differs from the address only in its fragment loads no page.
addEventListener("hashchange", () => location.reload());
openPage(open, { "not-found": refused, "not-allowed": refused });
