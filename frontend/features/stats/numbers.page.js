/** /numbers: what this server's finished games add up to. */

import { isInstalled } from "../../lib/hooks.js";
import { html, linkTo, primaryLink } from "../../lib/html.js";
import { _, markup, ngettext } from "../../lib/i18n.js";
import { levelName } from "../../lib/labels.js";
import { get } from "../../net/api.js";
import { formatNumber } from "../../pages/format.js";
import { notice, openPage, show } from "../../pages/page.js";
import { bars, tiles } from "../../pages/statistics.js";

const ENDINGS = {
  knock: _("A knock"),
  gin: _("Gin"),
  "big-gin": _("Big gin"),
  undercut: _("An undercut"),
  void: _("Nobody knocked"),
};

/** @param {Api.Numbers} numbers */
const page = ({ games, hands, endings, mean_hands, mean_minutes, hank }) => html`
  <p>${_("Counted over every game that has been finished here.")}</p>
  ${tiles([
    [_("Games"), formatNumber(games)],
    [_("Hands"), formatNumber(hands)],
    [_("Hands per game"), formatNumber(mean_hands), _("on average")],
    [_("Minutes per game"), formatNumber(mean_minutes), _("of active play")],
  ])}
  <div class="columns">
    <section class="paper sheet">
      <h2>${_("How hands end")}</h2>
      ${bars(
        Object.entries(ENDINGS).map(([kind, label]) => ({
          label,
          part: endings[kind],
          whole: hands,
          note: ngettext("{count} hand", "{count} hands", endings[kind]),
        })),
      )}
    </section>
    <section class="paper sheet">
      <h2>${_("How often Hank wins")}</h2>
      ${bars(
        Object.entries(hank).map(([level, played]) => ({
          label: levelName(level),
          part: played.wins,
          whole: played.games,
          note: played.games
            ? ngettext("{wins} of {count} game", "{wins} of {count} games", played.games, {
                wins: formatNumber(played.wins),
              })
            : _("not played"),
        })),
      )}
      <p class="quiet small">
        ${markup("Every level gets <link>the same fair deals</link>. Only the play differs.", { link: linkTo(isInstalled("guide") && "/fair") })}
      </p>
    </section>
  </div>
`;

const noneYet = () =>
  notice(
    _("Nothing yet"),
    _("No game has been finished here yet. Yours could be the first."),
    primaryLink("/", _("Play a game")),
  );

openPage(async () => {
  const numbers = await get("/numbers");
  show(numbers.games ? page(numbers) : noneYet());
});
