/** A hint's best few moves side by side. It needs advice.css, and a heading of level 2 above it. */

import { cardFace, withCards } from "../../../lib/cards.js";
import { html, list, nothing, strong } from "../../../lib/html.js";
import { _, exactPercent, markup, percent, pgettext } from "../../../lib/i18n.js";
import { withoutLayout } from "../../../lib/played-moves.js";
import { followUpLabel, moveLabel } from "./move-label.js";

const MOST_SHOWN = 3;
const SMALLEST_COST = 0.05; // in percentage points; less would be written as 0.0%

/** Whether the other player will get the chance to take a card. @param {Api.Candidate} candidate */
const throwsCard = ({ move, then, ends_hand }) =>
  !ends_hand && (then ?? move).startsWith("discard");

/** @param {string} text */
const remark = (text) => html`<span class="remark">${text}</span>`;

/**
 * The best move, the player's own, the one that Hank's reason names, and then the next best.
 * @type {(hint: Api.Hint, own: Api.Candidate | undefined) => Api.Candidate[]}
 */
function columns({ moves, rival }, own) {
  const byNeed = new Set([moves[0], own, moves.find(({ move }) => move === rival), ...moves]);
  const chosen = [...byNeed].filter(Boolean).slice(0, MOST_SHOWN);
  return moves.filter((candidate) => chosen.includes(candidate));
}

/**
 * @param {Api.Hint} hint
 * @param {object} options
 * @param {Api.Card | null} [options.top] the top discard
 * @param {string | null} [options.played] the player's own move, which is shown however bad it is
 * @param {boolean} options.hollywood
 * @param {boolean} [options.looksBack] whether past discards may be listed
 */
export function comparison(hint, { top = null, played = null, hollywood, looksBack = true }) {
  const own = hint.moves.find(({ move }) => played && move === withoutLayout(played));
  const shown = columns(hint, own);
  const [best] = shown;
  const playingOn = shown.filter(({ ends_hand }) => !ends_hand);
  const hasOuts = playingOn.length > 0;
  const hasGin = playingOn.some(({ gin }) => gin.length);
  const hasDanger = shown.some(throwsCard);
  const hasUndercut = shown.some((each) => each.undercut !== undefined && each.deadwood > 0);

  /** @param {Api.Candidate} candidate */
  const heading = (candidate) => {
    const { move, then, deadwood } = candidate;
    const isGin = deadwood === 0;
    return html`<th scope="col" class=${candidate === best ? "best" : ""} data-move=${move}>
      <span class="tags">
        ${candidate === best ? html`<span class="best-tag">${_("Best")}</span>` : nothing}
        ${candidate === own ? html`<span class="own-tag">${pgettext("move", "Yours")}</span>` : nothing}
      </span>
      ${withCards(moveLabel(move, top, { isGin }))}
      ${then ? html`<span class="remark">${withCards(followUpLabel(then, isGin))}</span>` : nothing}
    </th>`;
  };

  // The label has a row to itself, since a phone has no room for a fourth column.
  /** @type {(name: string, label: string, cell: (candidate: Api.Candidate) => unknown) => unknown} */
  const measure = (name, label, cell) =>
    html`<tbody data-measure=${name}>
      <tr>
        <th scope="rowgroup" colspan=${shown.length}>${label}</th>
      </tr>
      <tr>
        ${shown.map((each) => html`<td class=${each === best ? "best" : ""}>${cell(each)}</td>`)}
      </tr>
    </tbody>`;

  /** @param {Api.Candidate} candidate */
  function chance(candidate) {
    if (candidate === best) return exactPercent(best.chance);
    const cost = candidate.shrunk_cost;
    if (cost >= SMALLEST_COST) return _("{percent} less", { percent: exactPercent(cost / 100) });
    return remark(candidate.mistake ? _("A mistake that no longer matters") : _("About the same"));
  }

  return html`<div class="comparison">
    <table aria-label=${_("The moves compared")}>
      <thead>
        <tr>
          ${shown.map(heading)}
        </tr>
      </thead>
      ${measure("chance", hollywood ? _("Chance to win overall") : _("Chance to win the game"), chance)}
      ${measure("deadwood", _("Deadwood"), deadwoodAfter)}
      ${hasUndercut ? measure("undercut", _("Risk of an undercut by an expert"), undercutOdds) : nothing}
      ${hasOuts ? measure("outs", _("Useful cards"), (each) => draws(each, each.outs)) : nothing}
      ${hasGin ? measure("gin", _("Cards that would give gin"), ginCards) : nothing}
      ${hasDanger ? measure("danger", _("Danger"), danger) : nothing}
    </table>
    ${hint.knock ? html`<p class="knock-or-wait">${withCards(hint.knock)}</p>` : nothing}
    <div class="comparison-key">
      ${hasUndercut ? html`<p>${markup("An <b>undercut</b> is when you knock and the other hand, after layoffs, is as low as yours or lower.", { b: strong })}</p>` : nothing}
      ${hasOuts ? html`<p>${markup("<b>Useful cards</b> are unseen cards that would make a meld with some of your deadwood.", { b: strong })}</p>` : nothing}
      ${hasDanger ? html`<p>${markup("<b>Danger</b> is the chance that your discard melds in the other hand.", { b: strong })}</p>` : nothing}
    </div>
    ${otherHand(hint.other_hand, looksBack)}
  </div>`;
}

/** @param {Api.Candidate} candidate */
const deadwoodAfter = ({ move, deadwood }) =>
  move === "draw" ? html`${deadwood} ${remark(_("before the draw"))}` : deadwood;

/** Big gin is no knock, but it ends the hand as safely as gin. @param {Api.Candidate} candidate */
const undercutOdds = ({ move, undercut }) =>
  undercut === undefined && move !== "big-gin" ? remark(_("No knock")) : percent(undercut ?? 0);

/** @type {(candidate: Api.Candidate, cards: Api.Card[]) => unknown} */
function draws(candidate, cards) {
  if (candidate.ends_hand) return remark(_("The hand ends"));
  return cards.length ? html`${cards.length} ${smallCards(cards)}` : 0;
}

/** With no deadwood, whatever is drawn can be thrown for gin. @param {Api.Candidate} candidate */
const ginCards = (candidate) =>
  candidate.deadwood || candidate.ends_hand
    ? draws(candidate, candidate.gin)
    : remark(_("Any card"));

/** @param {Api.Candidate} candidate */
function danger(candidate) {
  if (throwsCard(candidate)) return percent(candidate.danger);
  return remark(candidate.ends_hand ? _("The hand ends") : _("No discard yet"));
}

/** @param {Api.LikelyCard} likely */
const withOdds = ({ card, chance }) => html`${smallCard(card)} ${percent(chance)}`;

/**
 * What Hank thinks the other hand holds. The known cards are past discards.
 * @type {(other: Api.OtherHand, looksBack: boolean) => unknown}
 */
function otherHand({ known, likely }, looksBack) {
  if (!looksBack && !likely.length) return nothing;
  const taken = html`<div>
    <p>${_("Known to be there")}</p>
    ${smallCards(known)}
  </div>`;
  const guessed = html`<div>
    <p>${_("Hank’s best guesses")}</p>
    ${list(likely.map(withOdds), "likely-cards plain-list")}
  </div>`;
  const unknown = html`<p>${_("No card is known to be there, and none stands out as likely.")}</p>`;
  return html`<div class="other-hand">
    <h3>${_("The other hand")}</h3>
    ${looksBack && known.length ? taken : nothing} ${likely.length ? guessed : nothing}
    ${known.length || likely.length ? nothing : unknown}
  </div>`;
}

/** Cropped to its index, so that many fit in a narrow column. @param {Api.Card} card */
export const smallCard = (card) => html`<span class="small-card">${cardFace(card)}</span>`;

/** @param {Api.Card[]} cards */
export const smallCards = (cards) => html`<span class="small-cards">${cards.map(smallCard)}</span>`;
