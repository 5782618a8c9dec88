/** One game in the organiser's form for a round. */

import { classes, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { versus } from "../../../pages/narration.js";
import { ask } from "../question.js";
import { nameOf, update } from "../state.js";
import { asDraft, draftOf, isBlank, setDraft, winnerIn } from "./drafts.js";
import { versionInWords } from "./results.js";

/** @import { Draft } from "./drafts.js" */

/** @type {(round: number, game: Api.Pairing) => unknown} */
export function roundRow(round, game) {
  const { board, players, outcome, disputed, settable } = game;
  const draft = draftOf(round, game);
  const shown = draft ?? (outcome ? asDraft(game) : { scores: ["", ""] });
  const winner = winnerIn(game, shown);

  /** @param {Draft} [changed] */
  function change(changed) {
    setDraft(round, game, changed);
    update();
  }

  /** @type {(seat: number, text: string) => void} */
  function type(seat, text) {
    const typed = { scores: Object.assign([...shown.scores], { [seat]: text }) };
    change(isBlank(typed) && !outcome ? undefined : typed);
  }

  function chooseWinner() {
    const answers = [...players, null].map((id) => ({
      label: id ? _("{name} wins", { name: nameOf(id) }) : _("Both lose"),
      press: async () => change({ scores: id ? shown.scores : ["", ""], winner: id }),
    }));
    const undo = { label: _("Leave it as it was"), press: async () => change() };
    ask(
      versus(players.map(nameOf)),
      _("For a game that wasn’t played, or that the scores don’t decide."),
      draft ? [...answers, undo] : answers,
    );
  }

  /** @param {number} seat */
  const name = (seat) =>
    html`<span
      class=${classes({ name: true, won: winner === players[seat], lost: winner === null })}
      translate="no"
      >${nameOf(players[seat])}</span
    >`;

  /** @param {number} seat */
  const score = (seat) =>
    html`<input
      inputmode="numeric"
      enterkeyhint="next"
      maxlength="4"
      autocomplete="off"
      aria-label=${_("Points for {name}", { name: nameOf(players[seat]) })}
      placeholder=${winner === undefined ? nothing : winner === players[seat] ? "✓" : "–"}
      ?disabled=${!settable}
      .value=${shown.scores[seat]}
      @focus=${(/** @type {any} */ { target }) => target.select()}
      @input=${(/** @type {any} */ { target }) => type(seat, target.value)}
    />`;

  const versions = disputed?.map(
    (version) =>
      html`<button type="button" class="button" @click=${() => change(asDraft(version))}>
        ${versionInWords(players, version)}
      </button>`,
  );
  return html`<li class=${classes({ disputed, changed: draft })} data-board=${board}>
    <button
      type="button"
      class="table-number"
      aria-label=${_("Table {number}: choose the winner", { number: board })}
      ?disabled=${!settable}
      @click=${chooseWinner}
    >
      ${board}
    </button>
    ${name(0)} ${score(0)} ${score(1)} ${name(1)}
    ${versions ? html`<p><b class="problem">${_("Disputed")}</b> ${versions}</p>` : nothing}
  </li>`;
}
