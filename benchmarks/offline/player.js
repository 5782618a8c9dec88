/**
 * Plays at the table page by its buttons, as soon as each appears, and notes how long it waits.
 * It draws from the stock and throws its last card, and ends a hand only by gin.
 */

const measured = { handAt: 0, firstReplyAt: 0, waits: [], longestTask: 0 };
const find = (selector) => document.querySelector(selector);
const press = (key) => find(`[data-key="${key}"]`).click();

new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) {
    measured.longestTask = Math.max(measured.longestTask, duration);
  }
}).observe({ type: "longtask", buffered: true });

/** Resolves once the page has drawn what this selects. */
async function shown(selector) {
  do await new Promise(requestAnimationFrame);
  while (!find(selector) || find(".status.sending"));
}

/** It throws unless the page has taken the tap as a move, so no empty wait is counted. */
async function move(key) {
  press(key);
  await Promise.resolve();
  if (find("dialog[open]")) return goGin();
  if (!find(".status.sending")) throw new Error(`${key}: ${find(".status").textContent}`);
  return true;
}

/** The page asks before a discard that would be gin. */
async function goGin() {
  find("dialog[open] .primary").click();
  await shown(".sum");
  return false;
}

/** False if it has ended the hand, so that Hank has no turn. */
async function takeTurn() {
  if (find('[data-key="pass"]')) return move("pass");
  if (document.querySelectorAll(".hand button").length === 10) {
    await move("stock");
    await shown(".status.yours");
  }
  const card = [...document.querySelectorAll(".hand button")].at(-1).dataset.key;
  press(card);
  await new Promise(requestAnimationFrame);
  return move(card);
}

globalThis.play = async (turns) => {
  await shown(".hand button");
  measured.handAt = Date.now();
  while (measured.waits.length < turns || find(".sum")) {
    await shown(".status.yours, .sum");
    if (find(".sum")) {
      press("next");
      await shown(".hand button");
      continue;
    }
    if (!(await takeTurn())) continue;
    const began = performance.now();
    await shown(".status.yours, .sum");
    measured.waits.push(performance.now() - began);
    measured.firstReplyAt ||= Date.now();
  }
  await shown(".status.yours");
  return measured;
};
