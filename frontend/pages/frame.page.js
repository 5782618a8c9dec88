/** Runs on every page but the table: follows the player's games, and shows what they need. */

import features from "../features/*/hooks.js";
import { followFirstPlayer } from "../feed/index.js";
import { notices, onFeedChanged } from "../feed/notices.js";
import { COUNT_ID, countBadge, noticeList, tabTitle } from "../feed/view.js";
import { addHooks } from "../lib/hooks.js";
import { render } from "../lib/render.js";
import { ApiError } from "../net/api.js";
import { readPlayer } from "./session-notice.js";
import "../net/settings.js"; // It colours the deck as the player likes it.

const MOST_NOTICES = 2;
const RETRY_MS = 5000;

const backLink = /** @type {HTMLElement} */ (document.querySelector(".back-to-game"));
let pageTitle = document.title;

/** @param {string} title */
export function setPageTitle(title) {
  pageTitle = title;
  renderFeed();
}

function renderFeed() {
  render(countBadge(), backLink);
  render(
    noticeList(notices(), {
      most: MOST_NOTICES,
      go: ({ tableId }) => location.assign(`/t/${tableId}`),
    }),
    document.body,
  );
  document.title = tabTitle(pageTitle);
}

async function findPlayer() {
  try {
    followFirstPlayer(await readPlayer());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.isTransient) setTimeout(findPlayer, RETRY_MS);
  }
}

addHooks(features);
backLink.setAttribute("aria-describedby", COUNT_ID);
onFeedChanged(renderFeed);
renderFeed();
findPlayer();
