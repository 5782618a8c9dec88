/** /numbers: what this server's finished games add up to. */

import { html } from "../../vendor/lit-html.js";
import { get } from "../net/api.js";
import { levelName } from "../lib/labels.js";
import { bars, counted, figure, tiles } from "./statistics.js";
import { openPage, show } from "./page.js";

/**
 * @typedef {object} Numbers
 * @property {number} games
 * @property {number} hands
 * @property {Record<string, number>} endings
 * @property {number} mean_hands
 * @property {number} mean_minutes
 * @property {Record<string, { games: number, wins: number }>} hank
 */

const ENDINGS = {
  knock: "A knock",
  gin: "Gin",
  "big-gin": "Big gin",
  undercut: "An undercut",
  void: "Nobody knocked",
};

/** @param {Numbers} numbers */
const page = ({ games, hands, endings, mean_hands, mean_minutes, hank }) => html`
  <p>
    ${
      games
        ? "Counted over every game that has been finished here."
        : "No game has been finished here yet. Yours could be the first."
    }
  </p>
  ${tiles([
    { label: "Games", value: figure(games) },
    { label: "Hands", value: figure(hands) },
    { label: "Hands a game", value: figure(mean_hands), note: "on average" },
    { label: "Minutes a game", value: figure(mean_minutes), note: "of active play" },
  ])}
  <div class="columns">
    <section class="paper sheet">
      <h2>How hands end</h2>
      ${bars(
        Object.entries(ENDINGS).map(([kind, label]) => ({
          label,
          part: endings[kind],
          whole: hands,
          note: counted(endings[kind], "hand"),
        })),
      )}
    </section>
    <section class="paper sheet">
      <h2>How often Hank wins</h2>
      ${bars(
        Object.entries(hank).map(([level, played]) => ({
          label: levelName(level),
          part: played.wins,
          whole: played.games,
          note: played.games
            ? `${figure(played.wins)} of ${counted(played.games, "game")}`
            : "not played",
        })),
      )}
      <p class="quiet small">
        Every level gets <a href="/fair">the same fair deals</a>. Only the play differs.
      </p>
    </section>
  </div>
`;

openPage(async () => show(page(await get("/numbers"))));
