/** The tournament's terms, stated before anyone needs them. */

import { _ } from "../../lib/i18n.js";
import { html, list } from "../../lib/html.js";
import { isolate } from "../../lib/names.js";
import { houseRulesInFull, rulesInBrief, tableTerms } from "../../lib/terms.js";
import { FORMATS, formatWait } from "./labels.js";
import { state, withRealCards } from "./state.js";

/** @type {Record<Api.Format, string>} */
const PLACES = {
  "round-robin": _(
    "Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.",
  ),
  swiss: _(
    "Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.",
  ),
  knockout: _("Places go by the round reached."),
};

const AS_ONE_GAME = _(
  "Hollywood’s three games count as one, won on their totals. The scores here count each hand once.",
);
const EARLIER_RULES = _("These places were settled under the rules of that time.");
const SENDING_RESULTS = _(
  "A game waits for its result. A player who joined by phone can send it, and if two results differ, the organiser settles it.",
);
const REMOVED = _("A player whom the organiser removes has no place.");

/** @type {Record<Api.Format, string[]>} */
const MISSED_GAMES = {
  "round-robin": [
    _(
      "A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.",
    ),
  ],
  swiss: [
    _(
      "If you have a bye or your game isn’t played, there is no opponent whose wins can be added to your tie-break, so your own are added instead.",
    ),
    REMOVED,
  ],
  knockout: [REMOVED],
};

export function howItWorks() {
  const { format, rules, move_seconds: seconds, arrival_seconds: wait } = state.tournament;
  const { presets } = state.site;
  const lines = [
    // Translators: "Knockout: The winners go on, until one is left."
    _("{name}: {summary}", FORMATS[format]),
    withRealCards()
      ? _("{rules}, with real cards.", { rules: rulesInBrief(rules, presets) })
      : tableTerms(rules, seconds, presets),
    ...houseRulesInFull(rules, presets).map(([rule, value]) =>
      _("{rule}: {value}.", { rule, value }),
    ),
    ...(rules.hollywood ? [AS_ONE_GAME] : []),
    PLACES[format],
    _("A player with no opponent has a bye, which counts as a win."),
    ...(state.tournament.placed_by_earlier_rules ? [EARLIER_RULES] : MISSED_GAMES[format]),
    withRealCards()
      ? SENDING_RESULTS
      : _(
          "A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.",
          { wait: formatWait(wait) },
        ),
  ];
  const { id, name } = state.tournament.organiser;
  if (id)
    lines.push(_("{name} is the organiser, and can correct a result.", { name: isolate(name) }));
  return html`<section class="how-it-works close-up">
    <h2>${_("How it works")}</h2>
    ${list(lines, "bullets")}
  </section>`;
}
