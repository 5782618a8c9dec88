/** /drill: reading the other hand. `?kind=hold` asks what it holds, in place of what is safe to throw. */

import { element, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { errorText, get, post } from "../../../net/api.js";
import { openPage, requirePlayer, show } from "../../../pages/page.js";
import { evidence, question } from "./question.js";
import { truthSheet } from "./truth.js";

/**
 * @typedef {object} Attempt
 * @property {Api.Drill} drill
 * @property {Api.Card[]} marked
 * @property {Api.DrillVerdict | null} verdict
 * @property {string} problem
 */

const kind = new URLSearchParams(location.search).get("kind") === "hold" ? "hold" : "throw";

/** @returns {Promise<Attempt>} */
async function untried() {
  return { drill: await get(`/drills/next?kind=${kind}`), marked: [], verdict: null, problem: "" };
}

const kinds = () =>
  html`<nav class="drill-kinds" aria-label=${_("Kind of drill")}>
    <a href="/drill" aria-current=${kind === "throw" ? "page" : nothing}
      >${_("The safest throw")}</a
    >
    <a href="/drill?kind=hold" aria-current=${kind === "hold" ? "page" : nothing}
      >${_("The cards held")}</a
    >
  </nav>`;

/** @param {Attempt} first */
function practise(first) {
  let attempt = first;
  let isWaiting = false;

  /** @param {Partial<Attempt>} changes */
  function update(changes) {
    attempt = { ...attempt, ...changes };
    show(
      html`${kinds()}
        <div class="drill stack" data-drill=${attempt.drill.id}>
          ${evidence(attempt.drill)}
          ${attempt.verdict ? truthSheet(attempt, attempt.verdict, next) : question(attempt, mark, check)}
        </div>`,
    );
  }

  /**
   * One request at a time, so that a second tap is not a second answer.
   * @param {() => Promise<void>} request
   */
  async function send(request) {
    if (isWaiting) return;
    isWaiting = true;
    await request().catch((error) => update({ problem: errorText(error) }));
    isWaiting = false;
  }

  /** One mark too many takes the place of the oldest. @param {Api.Card} card */
  function mark(card) {
    if (isWaiting) return;
    const others = attempt.marked.filter((each) => each !== card);
    const marked = others.length < attempt.marked.length ? others : [...others, card];
    update({ marked: marked.slice(-attempt.drill.to_mark), problem: "" });
  }

  function check() {
    const { drill, marked } = attempt;
    if (marked.length < drill.to_mark) {
      const problem =
        kind === "hold" ? _("First tap three cards.") : _("First tap the card to throw.");
      return update({ problem });
    }
    return send(async () => {
      update({ verdict: await post(`/drills/${drill.id}`, { cards: marked }), problem: "" });
      element("#verdict").focus({ preventScroll: true });
      element(".truth").scrollIntoView({ block: "nearest" });
    });
  }

  const next = () =>
    send(async () => {
      update(await untried());
      element("#question").focus({ preventScroll: true });
      element(".drill").scrollIntoView({ block: "nearest" });
    });

  update({});
}

openPage(async () => {
  const site = await get("/site");
  // Only a site for members needs to know who is asking.
  if (site.members_only && !(await requirePlayer(site))) return;
  practise(await untried());
});
