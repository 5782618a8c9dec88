/** The organiser's controls. */

import { _, ngettext } from "../../lib/i18n.js";
import { button, html, nothing } from "../../lib/html.js";
import { versus } from "../../pages/narration.js";
import { ask, orSayWhyNot } from "./question.js";
import { act, isHeldUp, isOrganiser, isOver, isOwn, nameOf, state } from "./state.js";

export function organiserControls() {
  if (!isOrganiser() || isOver()) return nothing;
  const { status, held, standings, rounds, planned_rounds: planned } = state.tournament;
  const isOpen = status === "open";
  const mayJoin = isOpen && !standings.some(({ player }) => isOwn(player.id));
  return html`<section class="aside organiser close-up" aria-label=${_("The organiser’s controls")}>
    <p>${situation()}</p>
    <p class="actions">
      ${isOpen && standings.length > 1 ? button(_("Start"), confirmStart, { kind: "primary" }) : nothing}
      ${mayJoin ? button(_("Join as a player"), () => orSayWhyNot(act("join"))) : nothing}
      ${!isOpen && rounds.length < planned ? holdButton(held) : nothing}
      ${button(_("Call it off"), confirmCallingOff)}
    </p>
  </section>`;
}

function situation() {
  const { status, held, standings, rounds, planned_rounds: planned } = state.tournament;
  if (status === "open") {
    return standings.length > 1
      ? _("Start when everyone has joined.")
      : _("Pass the link round. You can start once two players have joined.");
  }
  if (rounds.length === planned) return _("This is the last round.");
  return held
    ? _("The next round waits for you.")
    : _("The next round opens as soon as this one is over.");
}

/** @param {boolean} held */
function holdButton(held) {
  const press = () => orSayWhyNot(act(held ? "resume" : "hold"));
  if (!held) return button(_("Hold the next round"), press);
  return isHeldUp()
    ? button(_("Open the next round"), press, { kind: "primary" })
    : button(_("Stop holding"), press);
}

function confirmStart() {
  const { standings, planned_rounds: planned } = state.tournament;
  ask(
    ngettext("Start with {count} player?", "Start with {count} players?", standings.length),
    ngettext(
      "There will be {count} round. Nobody can join after the start.",
      "There will be {count} rounds. Nobody can join after the start.",
      planned,
    ),
    [{ label: _("Start"), press: () => act("start"), kind: "primary" }],
  );
}

const confirmCallingOff = () =>
  ask(
    _("Call the tournament off?"),
    _("Any games in play are stopped, and nobody wins. This can’t be undone."),
    [{ label: _("Call it off"), press: () => act("cancel"), kind: "danger" }],
  );

/** @param {Api.TournamentStanding} standing */
export function removeButton({ player, departure }) {
  if (!isOrganiser() || isOver() || departure === "removed" || isOwn(player.id)) return nothing;
  const values = { name: nameOf(player.id) };
  const press = () => act("remove", { player: player.id });
  const confirm = () =>
    ask(_("Remove {name}?", values), removal(), [{ label: _("Remove"), press, kind: "danger" }]);
  return html`<button
    class="remove close-up"
    aria-label=${_("Remove {name}", values)}
    title=${_("Remove {name}", values)}
    @click=${confirm}
  >
    ×
  </button>`;
}

function removal() {
  const { status, format } = state.tournament;
  if (status === "open") return _("They can’t join again.");
  const results =
    format === "round-robin"
      ? _("Their games will count for nobody else.")
      : _("Their opponents keep their results.");
  return `${_("They forfeit any game in play, get no place, and can’t come back.")} ${results}`;
}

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
  ask(versus(players.map(nameOf)), consequence(round, Boolean(outcome)), answers);
}

/** @type {(round: number, isDecided: boolean) => string} */
function consequence(round, isDecided) {
  const { status, format, rounds, planned_rounds: planned } = state.tournament;
  if (!isDecided) return _("This stops their game. Everyone will see that you set the result.");
  if (status === "finished") {
    return format === "knockout" && round < planned
      ? _(
          "The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.",
        )
      : _(
          "The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.",
        );
  }
  return format === "knockout" && round < rounds.length
    ? _("The next round changes to match, which may stop a game. Everyone will see the change.")
    : _("Everyone will see the change.");
}
