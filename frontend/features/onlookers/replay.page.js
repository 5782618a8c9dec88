/** /r/CODE: a shared game to step through, with both hands face up. */

import { gameWith, scoredIn, whyMatchWasWon } from "../../lib/hollywood.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html, nothing, primaryLink, sheet } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { hankAtLevel } from "../../lib/labels.js";
import { isolate, marked, nameOf } from "../../lib/names.js";
import { rulesInBrief } from "../../lib/terms.js";
import { get } from "../../net/api.js";
import { openForOnlookers } from "../../pages/members.js";
import { narrateGame, narrateHand, narrateMove, versus } from "../../pages/narration.js";
import { fillPage, notice, setTitle, show } from "../../pages/page.js";
import { board } from "../../pages/replay/board.js";
import { moveAt } from "../../pages/replay/game.js";
import { Cursor, keysNote, stepList, stepper } from "../../pages/replay/stepping.js";
import { scoreSheet } from "../../widgets/score-sheet.js";

/** @import { ApiError } from "../../net/api.js" */
/** @import { Position } from "../../pages/replay/game.js" */

const code = location.pathname.split("/")[2];

/** A long game comes a part at a time. @param {number} hand */
const partWith = (hand) => get(`/replays/${code}/hands/${String(hand)}`);

/** @type {(game: Api.ReplayPart, site: Api.Site) => void} game: the first part, which the others are added to */
function replay(game, site) {
  const { players, level, shared_by: near } = game;
  const names = players.map(nameOf);
  const fullNames = players.map(({ name, kind }, seat) =>
    level && seat ? hankAtLevel(level) : marked(isolate(name), kind),
  );
  const { about, caveat } = firstAnswer("gameKind", game) || {};
  const cursor = new Cursor(game.step_counts, redraw);

  async function fetchPart() {
    cursor.isPaused = true;
    const { hands, first_hand: first } = await partWith(cursor.position.hand);
    for (const [place, hand] of hands.entries()) game.hands[first - 1 + place] = hand;
    cursor.isPaused = false;
    cursor.go(cursor.position);
  }

  /** @param {Position} position */
  function describe(position) {
    const { seat, action, card } = moveAt(game, position);
    return narrateMove(names[seat], action, card);
  }

  function redraw() {
    const { position } = cursor;
    if (!game.hands[position.hand - 1]) return void fillPage(fetchPart, REFUSALS);
    const { result, scores, games, steps } = game.hands[position.hand - 1];
    const summary =
      `${narrateHand(names, result)} ${scoredIn(game.sheet[position.hand - 1] ?? {})}`.trim();
    const standing = {
      first: names[near],
      firsts: scores[near],
      second: names[1 - near],
      seconds: scores[1 - near],
    };
    const before = games
      ? _("Before this hand, {first} had {firsts} and {second} had {seconds} in game {number}.", {
          ...standing,
          number: gameWith(games, scores) + 1,
        })
      : _("Before this hand, {first} had {firsts} and {second} had {seconds}.", standing);
    show(
      html`<p class="outcome">${narrateGame(fullNames, game.final)}</p>
        ${caveat ? html`<p class="quiet">${caveat}</p>` : nothing}
        <div class="replay stack">
          <section class="viewer" aria-label=${_("Both hands, face up")}>
            ${board(game, position, { names, near })} ${stepper(cursor)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${describe(position)}</p>
              <p>
                ${position.move === steps.length - 1 ? summary : position.move ? nothing : before}
              </p>
            </div>
            ${keysNote()}
          </section>
          ${stepList(game, cursor, { near, summary, row: (each) => html`<span>${describe(each)}</span>` })}
        </div>
        ${threeGames(game, names)}
        <p class="quiet">
          ${_("The rules: {rules}.", { rules: rulesInBrief(game.rules, site.presets) })} ${about}
          ${game.helped ? _("Played with hints, the tutor, undo or the analysis board.") : nothing}
        </p>`,
    );
  }

  setTitle(versus([fullNames[near], fullNames[1 - near]]));
  cursor.start();
}

/** Hollywood's totals can't be followed without its sheet. @type {(game: Api.Replay, names: string[]) => unknown} */
function threeGames({ sheet: lines, games, final, rules, shared_by: first }, names) {
  if (!games) return nothing;
  const why = final.reason === "target" ? html`<p>${whyMatchWasWon(games, final)}</p>` : nothing;
  return sheet(_("Score sheet"), [scoreSheet({ names, first, lines, games, final, rules }), why]);
}

/** @param {ApiError} refusal */
function noPeeking(refusal) {
  const instead = firstAnswer("refusalLink", refusal);
  const way = instead && primaryLink(instead.href, instead.label);
  return notice(_("No peeking yet"), refusal.message, way);
}

const noSuchGame = () =>
  notice(
    _("No such game"),
    _("Its player may have stopped sharing it, or part of the link may have been cut off."),
  );

const REFUSALS = { "not-now": noPeeking, "not-found": noSuchGame };

openForOnlookers(async (site) => replay(await partWith(1), site), REFUSALS);
