/** Challenges at the table: sending one after a game, waiting for its answer, and answering one. */

import { allAnswers } from "../../lib/hooks.js";
import { button, html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isolate, marked, needsGuestMark, shortName } from "../../lib/names.js";
import { get, post } from "../../net/api.js";
import { returnToGame } from "../../table/actions/games.js";
import { openMenu } from "../../table/dialogs/on-demand.js";
import { state } from "../../table/model/state.js";
import { form } from "../../table/widgets/fields.js";

/** `?challenge=ID` is a past opponent or a bot, and `?challenge&name=NAME` an account. @param {URLSearchParams} query */
async function openFromLink(query) {
  if (!state.site.player) return;
  const known = query.get("challenge") ? await get("/me/people") : null;
  const found =
    known &&
    [...known.people, ...known.bots, ...known.blocked].find(
      ({ id }) => id === query.get("challenge"),
    );
  await openMenu("challenge", {
    player: found?.id,
    name: found?.name ?? query.get("name") ?? "",
    kind: found?.kind,
  });
}

/** @type {Hooks.Table} */
export default {
  route: (query, enter) => query.has("challenge") && enter().then(() => openFromLink(query)),

  tableKind({ kept_for: keptFor, previous }) {
    const text = _("Your challenge is sent. It lapses after a week.");
    return keptFor && !previous && { waiting: { text, cancel: _("Withdraw") } };
  },

  // Unlike a rematch, it can have other terms.
  inTally(table) {
    if (table.setup.opponent !== "person") return null;
    const { id, name, kind } = table.players[1 - table.view.seat];
    const press = () => openMenu("challenge", { player: id, name, kind });
    const spoken = _("Challenge {name}", { name: shortName(name) });
    return id && button(_("Challenge"), press, { key: "challenge", spoken });
  },

  invitation({ id, seating, host, host_id: hostId, host_kind: kind }, sitDown) {
    if (seating !== "challenge") return null;
    const name = marked(isolate(host), kind);
    const decline = () => post(`/tables/${id}/decline`).then(returnToGame);
    return {
      title: needsGuestMark(host, kind)
        ? _("{name} (guest) challenges you", { name })
        : _("{name} challenges you", { name }),
      answers: () =>
        html`<div class="answers">
          ${form(_("Accept"), sitDown)} ${form(_("Decline"), decline, "", "")}
          ${hostId ? allAnswers("playerButton", hostId, name, returnToGame) : ""}
        </div>`,
    };
  },

  noSeat({ seating, status, host, host_kind: kind }) {
    if (seating !== "challenge") return null;
    if (status === "cancelled")
      return { title: _("This challenge was called off"), text: _("It counts for nobody.") };
    const text = _("{name} has challenged one player. If that is you, sign in first.", {
      name: marked(shortName(host), kind),
    });
    return status === "waiting" && { title: _("This seat is reserved"), text };
  },
};
