/** On a site with an entry code, only members may look on. Giving the code makes one a guest. */

import { cardBack } from "../lib/cards.js";
import { accountAddress, html, linkTo } from "../lib/html.js";
import { _, markup } from "../lib/i18n.js";
import { ApiError, errorText, post } from "../net/api.js";
import {
  addressWithoutCode,
  codeInAddress,
  entryCode,
  isOutsider,
  keepEntryCode,
} from "../net/entry-code.js";
import { openSession, readSite } from "../net/session.js";
import { openPage, show } from "./page.js";

/** @import { Refusals } from "./page.js" */

// A link that differs from the address only in its fragment loads no page.
addEventListener("hashchange", () => codeInAddress() && location.reload());

/** As `openPage`, once the visitor may look on. @type {(fill: (site: Api.Site) => Promise<void>, refusals?: Refusals) => unknown} */
export const openForOnlookers = (fill, refusals) =>
  openPage(async () => {
    const site = await readSite();
    const code = takeCodeFromAddress() ?? entryCode();
    if (!isOutsider(site)) await fill(site);
    else if (code) await enter(code);
    else askForCode();
  }, refusals);

/** It mustn't be passed on with the address. */
function takeCodeFromAddress() {
  const code = codeInAddress();
  history.replaceState(null, "", addressWithoutCode());
  return code;
}

/** @param {string} code */
async function enter(code) {
  try {
    await openSession(() => post("/guests", { code }));
    location.reload();
  } catch (error) {
    // After an outage, a reload can try the same code again.
    keepEntryCode(error instanceof ApiError && error.code === "entry-code" ? null : code);
    askForCode(errorText(error));
  }
}

function askForCode(problem = "") {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    enter(String(new FormData(event.currentTarget).get("code")));
  }
  show(
    html`<form class="paper sheet notice" @submit=${submit}>
      <span class="spread">${cardBack()}${cardBack()}${cardBack()}</span>
      <h2>${_("This site is for members")}</h2>
      <p>
        ${markup("To watch, give the site’s entry code, or <link>sign in</link>.", { link: linkTo(accountAddress("sign-in")) })}
      </p>
      <p class="actions">
        <label for="code">${_("Entry code")}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_("Watch")}</button>
      </p>
      <p class="problem" role="alert">${problem}</p>
    </form>`,
  );
}
