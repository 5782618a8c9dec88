/** The ways to find an opponent, in the Play menu. */

import { otherGames } from "../../feed/store.js";
import { accountAddress, html } from "../../lib/html.js";
import { _, markup } from "../../lib/i18n.js";
import { isSlowClock } from "../../lib/terms.js";
import { get, post } from "../../net/api.js";
import {
  confirmLeaving,
  confirmSecondClock,
  goToTable,
  takeSeat,
} from "../../table/actions/games.js";
import { showError, state } from "../../table/model/state.js";
import { ask, closeDialog } from "../../table/widgets/dialog.js";
import { textField } from "../../table/widgets/fields.js";
import { toggle } from "../../widgets/fields.js";
import { openJoining } from "./join-private.js";
import { publicTables, openTables } from "./public-tables.js";
import { notePaired, seekRanked } from "./table-hooks.js";

const playAnyone = () => confirmSecondClock(() => takeSeat(post("/anyone").then(notePaired)));
const joinPrivate = () => confirmLeaving(openJoining);

function playRanked() {
  if (state.site.player?.kind !== "account") return confirmLeaving(offerAccount);
  // A player has one ranked table at a time, so with one open this starts nothing new.
  const { latest } = state;
  if (latest?.setup.ranked && ["waiting", "playing"].includes(latest.status)) return closeDialog();
  const open = otherGames().find(({ setup, status }) => setup.ranked && status === "playing");
  if (open) return confirmLeaving(() => goToTable(open.id));
  return confirmSecondClock(seekRanked);
}

function offerAccount() {
  const offer = _("It takes a name and a password, and your games come with you.");
  const press = () => location.assign(String(accountAddress("sign-up", "/?ranked")));
  const answers = [{ label: _("Sign up or sign in"), press }, { label: _("Not now") }];
  return ask(_("Ranked games need an account"), offer, answers);
}

/** @type {Hooks.Menus} */
export default {
  mapActions: () => ({ join: joinPrivate, anyone: playAnyone, ranked: playRanked }),
  entryNews: (action) => action === "anyone" && openTables(),
  dialogs: () => ({ join: openJoining }),
  playList: publicTables,

  howToInvite: ({ setup }) =>
    setup.name &&
    markup("Send this link to a friend. Or they can choose Join private, and type {name}.", {
      name: html`<b translate="no">${setup.name}</b>`,
    }),

  inHosting(draft, change) {
    /** A slow game is never listed in public. @param {boolean} isPrivate */
    const setPrivate = (isPrivate) =>
      change({
        private: isPrivate,
        move_seconds: isSlowClock(draft.move_seconds) ? undefined : draft.move_seconds,
      });
    const naming = { change: (/** @type {string} */ name) => change({ name }) };
    get("/table-name").then(({ name }) => change({ name: draft.name || name }), showError);
    return {
      fields: () => [
        toggle(_("Private"), Boolean(draft.private), setPrivate),
        draft.private ? textField(_("Table name"), "table", draft.name ?? "", naming) : "",
      ],
      note: () =>
        draft.private
          ? _("You get a link to send. Only someone who has it, or the table’s name, can sit down.")
          : _("It goes on the public list, and anyone can sit down."),
    };
  },
};
