/** The organiser's controls. */

import { _, ngettext } from "../../lib/i18n.js";
import { button, html, nothing } from "../../lib/html.js";
import { versus } from "../../pages/narration.js";
import { consequence } from "./consequence.js";
import { editButton } from "./editing.js";
import { lateArrivalButton } from "./nights/names.js";
import { howItGoesOn, redrawButton } from "./nights/next-round.js";
import { ask, orSayWhyNot } from "./question.js";
import {
  act,
  isHeldUp,
  isLastRound,
  isOrganiser,
  isOver,
  isOwn,
  latestRound,
  nameOf,
  state,
  withRealCards,
} from "./state.js";

export function organiserControls() {
  if (!isOrganiser()) return nothing;
  if (isOver()) return html`<p class="actions close-up">${editButton()}</p>`;
  const { status, held, standings, takes_entrants: takesEntrants } = state.tournament;
  const isOpen = status === "open";
  const mayJoin = takesEntrants && !standings.some(({ player }) => isOwn(player.id));
  const join = mayJoin ? button(_("Join as a player"), () => orSayWhyNot(act("join"))) : nothing;
  const next = isOpen
    ? [standings.length > 1 ? button(_("Start"), confirmStart, { kind: "primary" }) : nothing, join]
    : [isHeldUp() ? goOnButton() : nothing, lateArrivalButton()];
  return html`<section class="aside organiser close-up" aria-label=${_("The organiser’s controls")}>
    <p>${situation()} ${disputes()}</p>
    ${next.some((each) => each !== nothing) ? html`<p class="actions">${next}</p>` : nothing}
    <details>
      <summary>${_("More for the organiser")}</summary>
      <p class="actions">
        ${isOpen ? nothing : [redrawButton(), holdButton(held), join]} ${editButton()}
        ${button(_("Call it off"), confirmCallingOff)}
      </p>
    </details>
  </section>`;
}

function situation() {
  const { status, held, standings } = state.tournament;
  if (status === "open") {
    if (standings.length > 1) return _("Start when everyone has joined.");
    return withRealCards()
      ? _("Add the players’ names, or pass the link round. You can start once there are two.")
      : _("Pass the link round. You can start once two players have joined.");
  }
  if (withRealCards()) return howItGoesOn();
  if (isLastRound()) return _("This is the last round.");
  return held
    ? _("The next round waits for you.")
    : _("The next round opens as soon as this one is over.");
}

function disputes() {
  const { length } = latestRound().filter(({ disputed }) => disputed);
  const text = ngettext(
    "{count} result is disputed. Settle it under Enter results.",
    "{count} results are disputed. Settle them under Enter results.",
    length,
  );
  return length ? html`<b class="warning">${text}</b>` : nothing;
}

const resume = () => orSayWhyNot(act("resume"));

const goOnButton = () =>
  button(isLastRound() ? _("Finish the tournament") : _("Open the next round"), resume, {
    kind: "primary",
  });

/** @param {boolean} held */
function holdButton(held) {
  if (isHeldUp() || isLastRound()) return nothing;
  return held
    ? button(_("Don’t pause after this round"), resume)
    : button(_("Pause after this round"), () => orSayWhyNot(act("hold")));
}

function confirmStart() {
  const { format, standings, warning, planned_rounds: planned } = state.tournament;
  const rounds =
    format === "swiss" && planned > 1
      ? ngettext(
          "There will be {count} round. A late arrival can join until the last one opens.",
          "There will be {count} rounds. A late arrival can join until the last one opens.",
          planned,
        )
      : ngettext(
          "There will be {count} round. Nobody can join after the start.",
          "There will be {count} rounds. Nobody can join after the start.",
          planned,
        );
  ask(
    ngettext("Start with {count} player?", "Start with {count} players?", standings.length),
    `${rounds} ${warning ?? ""}`,
    [{ label: _("Start"), press: () => act("start"), kind: "primary" }],
  );
}

const confirmCallingOff = () =>
  ask(
    _("Call the tournament off?"),
    _("Any games in play are stopped, and nobody wins. This can’t be undone."),
    [{ label: _("Call it off"), press: () => act("cancel"), kind: "danger" }],
  );

/** @type {(round: number, game: Api.Pairing) => unknown} */
export function resultButton(round, game) {
  if (!isOrganiser() || !game.settable) return nothing;
  const label = game.outcome ? _("Change result") : _("Set result");
  return html`<button class="close-up" @click=${() => askForResult(round, game)}>${label}</button>`;
}

/** @type {(round: number, game: Api.Pairing) => void} */
function askForResult(round, { board, players, outcome, winner: present }) {
  const answers = [...players, null]
    .filter((winner) => !outcome || winner !== present)
    .map((winner) => ({
      label: winner ? _("{name} wins", { name: nameOf(winner) }) : _("Both lose"),
      press: () => act("results", { round, board, winner }),
    }));
  const text = outcome
    ? consequence(round)
    : _("This stops their game. Everyone will see that you set the result.");
  ask(versus(players.map(nameOf)), text, answers);
}
