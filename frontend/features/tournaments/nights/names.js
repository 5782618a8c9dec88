/** The organiser enters people who have no device, and corrects their spelling. */

import { button, html, nothing } from "../../../lib/html.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { patch } from "../../../net/api.js";
import { form } from "../../../pages/form.js";
import { askToFillIn } from "../question.js";
import {
  act,
  isOrganiser,
  nameOf,
  refresh,
  state,
  takesLateArrivals,
  tournamentId,
  update,
  withRealCards,
} from "../state.js";

/** @param {string} hint */
const namesField = (hint) =>
  html`<div class="field">
    <label for="names">${_("Names, one to a line")}</label>
    <small id="names-hint" class="quiet">${hint}</small>
    <textarea
      id="names"
      name="names"
      rows="4"
      dir="auto"
      aria-describedby="names-hint"
      autocapitalize="words"
      spellcheck="false"
      required
    ></textarea>
  </div>`;

/** How many names were last added, and in which round. */
let added = { count: 0, round: 0 };

const countTyped = () =>
  state.tournament.standings.filter(({ player }) => player.kind === "typed").length;

/** @param {Record<string, string>} entered */
async function addNames({ names }) {
  const before = countTyped();
  added.count = 0;
  await act("entrants", { names });
  added = { count: countTyped() - before, round: state.tournament.rounds.length };
  update();
}

function confirmation() {
  const isNews = added.count > 0 && added.round === state.tournament.rounds.length;
  return html`<b class="names-added" role="status">
    ${isNews ? ngettext("{count} name was added.", "{count} names were added.", added.count) : nothing}
  </b>`;
}

/** @param {string} hint */
const namesForm = (hint) => ({
  name: "add-names",
  more: namesField(hint),
  button: _("Add the names"),
  send: addNames,
});

export function pasteNames() {
  if (!isOrganiser() || !withRealCards()) return nothing;
  const hint = _("Type or paste them. Leave out anyone who will join by phone.");
  // With two players, the next step is to start.
  const buttonClass = state.tournament.standings.length > 1 ? "" : "primary";
  return html`<div class="paste-names close-up">
    ${form({ ...namesForm(hint), buttonClass })} ${confirmation()}
  </div>`;
}

export function lateArrivalButton() {
  if (!withRealCards() || !takesLateArrivals()) return nothing;
  const title = _("Add a late arrival");
  const hint = state.tournament.can_redraw
    ? _("They play from the next round, or in this one if you then choose “Redo the draw”.")
    : _("They play from the next round.");
  return [button(title, () => askToFillIn(title, namesForm(hint))), confirmation()];
}

/** @param {Api.TournamentStanding} standing */
export function spellingButton({ player, departure }) {
  const mayChange = isOrganiser() && state.tournament.status !== "cancelled";
  if (!mayChange || player.kind !== "typed" || departure) return nothing;
  const title = _("Correct the spelling of {name}", { name: nameOf(player.id) });
  const correct = () =>
    askToFillIn(title, {
      name: "spelling",
      fields: [{ name: "name", label: _("Name"), autocomplete: "off", value: player.name }],
      button: _("Save"),
      async send({ name }) {
        await patch(`/events/${tournamentId}/entrants/${player.id}?brief=true`, { name });
        await refresh();
      },
    });
  return html`<button class="respell close-up" aria-label=${title} title=${title} @click=${correct}>
    ✎
  </button>`;
}
