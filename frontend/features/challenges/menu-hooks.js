/** The dialog for challenging a past opponent, a bot, or an account by its name. */

import { isInstalled } from "../../lib/hooks.js";
import { button, html } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { marked, shortName } from "../../lib/names.js";
import { DAY, isSlowClock } from "../../lib/terms.js";
import { errorText, get, post } from "../../net/api.js";
import { confirmLeaving, takeSeat } from "../../table/actions/games.js";
import { clockField, rulesFields, tableDraft } from "../../table/dialogs/rules.js";
import { openDialog } from "../../table/widgets/dialog.js";
import { form, textField } from "../../table/widgets/fields.js";
import { toggle } from "../../widgets/fields.js";

// The other player may not be there, and this clock suits either case.
const USUAL_CLOCK = 3 * DAY;

/** @param {{ player?: string, name?: string, kind?: string, rules?: Partial<Api.Rules> }} [whom] or the whole draft, from before a reload */
function openChallenge(whom) {
  const usual = { name: "", clock: whom?.kind === "bot" ? null : USUAL_CLOCK, watchable: false };
  const { draft, change, rules, openChild } = tableDraft({ ...usual, ...whom });
  /** @type {Api.Player[]} */
  let bots = [];
  // If the list can't be had, any bot can still be challenged by its name.
  if (!draft.player) get("/me/people").then(showBots, errorText);

  /** @param {Api.People} known */
  function showBots(known) {
    bots = known.bots;
    change({});
  }

  /** @param {Api.Player} bot */
  const botButton = ({ id, name, kind }) =>
    button(html`<bdi translate="no">${name}</bdi>`, () =>
      openChallenge({ player: id, name, kind, rules: draft.rules }),
    );

  /** @param {Record<string, string>} fields */
  function send({ opponent }) {
    const { player, clock, watchable } = draft;
    const chosen = { rules: draft.rules, move_seconds: clock, watchable };
    return takeSeat(
      post("/challenges", { ...(player ? { player } : { name: opponent }), ...chosen }),
    );
  }

  const naming = { required: true, change: (/** @type {string} */ name) => change({ name }) };
  const terms = () =>
    form(
      _("Send the challenge"),
      send,
      html`<div class="fields">
          ${draft.player ? "" : textField(_("Their account"), "opponent", draft.name, naming)}
          ${rulesFields(rules)} ${clockField(draft.clock, (clock) => change({ clock }))}
          ${isInstalled("onlookers") ? toggle(_("Others may watch"), draft.watchable, (watchable) => change({ watchable })) : ""}
        </div>
        <p class="quiet">
          ${isSlowClock(draft.clock) ? _("A slow game: you needn’t be here at the same time.") : _("You both need to be here to play it.")}
        </p>`,
    );

  const body = () =>
    html`${terms()}
    ${
      bots.length
        ? html`<h3>${_("Bots online")}</h3>
            <div class="bots-online">${bots.map(botButton)}</div>`
        : ""
    }`;

  const title = draft.player
    ? _("Challenge {name}", { name: marked(shortName(draft.name), draft.kind) })
    : _("Challenge a player");
  openDialog({ id: "challenge", title, body, wide: true, draft, openChild });
}

/** @type {Hooks.Menus} */
export default {
  dialogs: () => ({ challenge: openChallenge }),
  gameLabel: ({ seating }) => seating === "challenge" && pgettext("kind of game", "Challenge"),
  mapActions: () => ({ challenge: () => confirmLeaving(openChallenge) }),
};
