/** A hand's melds for a screen reader, to which a row of pictures is one long run of names. */

import { cardName } from "./cards.js";
import { list } from "./html.js";
import { _, LOCALE } from "./i18n.js";

/** @typedef {{ melds: Api.Card[][], unmelded?: Api.Card[], laidOff?: Api.Card[] }} Groups */

/** @param {Api.Card[]} cards */
const named = (cards) => ({ cards: new Intl.ListFormat(LOCALE).format(cards.map(cardName)) });

/** "Meld: 4 of hearts, 5 of hearts, and 6 of hearts." @param {Api.Card[]} meld */
export const meldInWords = (meld) => _("Meld: {cards}.", named(meld));

/** A sentence for each group. @param {Groups} groups */
export const groupsInWords = ({ melds, unmelded = [], laidOff = [] }) => [
  ...melds.map(meldInWords),
  ...(laidOff.length ? [_("Laid off: {cards}.", named(laidOff))] : []),
  ...(unmelded.length ? [_("Deadwood: {cards}.", named(unmelded))] : []),
];

/** It goes beside the pictures, which are then hidden from a screen reader. @param {Groups} groups */
export const spokenGroups = (groups) => list(groupsInWords(groups), "spoken plain-list");
