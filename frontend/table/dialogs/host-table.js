/** The dialog for hosting a table. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { isSlowClock } from "../../lib/terms.js";
import { get, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { takeSeat } from "../actions/games.js";
import { showError } from "../model/run-action.js";
import { update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { form, textField, toggle } from "../widgets/fields.js";
import { clockField } from "./clock.js";
import { nameField, rename } from "./guest-name.js";
import { openHouseRules, rulesFields } from "./rules.js";

const PUBLIC_CLOCK = 60;

/** @param {object} [saved] the draft from before a reload */
export function openHosting(saved) {
  const draft = {
    rules: settings().rules,
    isPrivate: true,
    watchable: false,
    name: "",
    /** @type {number | null | undefined} until it is chosen, it goes with `isPrivate` */
    clock: undefined,
    /** @type {string | undefined} */
    ownName: undefined,
    ...saved,
  };
  /** @param {Partial<typeof draft>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    update();
  };
  const clock = () =>
    draft.clock !== undefined ? draft.clock : draft.isPrivate ? null : PUBLIC_CLOCK;

  // A slow game is never listed in public.
  /** @param {number | null} seconds */
  const setClock = (seconds) =>
    change({ clock: seconds, isPrivate: draft.isPrivate || isSlowClock(seconds) });
  /** @param {boolean} isPrivate */
  const setPrivate = (isPrivate) =>
    change({ isPrivate, clock: isSlowClock(draft.clock) ? undefined : draft.clock });

  /** @param {Record<string, string>} fields */
  async function host({ name, table }) {
    await rename(name);
    await takeSeat(
      post("/tables", {
        opponent: "person",
        rules: draft.rules,
        private: draft.isPrivate,
        name: table,
        watchable: draft.watchable,
        move_seconds: clock(),
      }),
    );
  }

  const rules = {
    get: () => draft.rules,
    set: (/** @type {object} */ chosen) => change({ rules: chosen }),
  };

  function body() {
    const naming = { change: (/** @type {string} */ name) => change({ name }) };
    return form(
      _("Open the table"),
      host,
      html`<div class="fields">
          ${rulesFields(rules)} ${clockField(clock(), setClock)}
          ${nameField((ownName) => change({ ownName }), draft.ownName)}
          ${toggle(_("Private"), draft.isPrivate, setPrivate)}
          ${draft.isPrivate ? textField(_("Table name"), "table", draft.name, naming) : ""}
          ${draft.isPrivate ? toggle(_("Others may watch"), draft.watchable, (watchable) => change({ watchable })) : ""}
        </div>
        <p class="quiet">
          ${draft.isPrivate ? _("Only someone with its link or its name can sit down.") : _("It goes on the public list, and anyone can sit down.")}
        </p>`,
    );
  }

  const openChild = () => openHouseRules(rules);
  openDialog({ id: "host", title: _("Host table"), body, wide: true, draft, openChild });
  get("/table-name").then(({ name }) => change({ name: draft.name || name }), showError);
}
