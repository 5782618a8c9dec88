/**
 * Plays at the table page by its buttons, as soon as each appears, and notes how long it waits.
 * It draws from the stock and throws its last card, so its hands last until Hank ends them.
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

/** Until Hank's turn is due. */
async function takeTurn() {
  if (find('[data-key="pass"]')) return press("pass");
  if (document.querySelectorAll(".hand button").length === 10) {
    press("stock");
    await shown(".status.yours");
  }
  const card = [...document.querySelectorAll(".hand button")].at(-1).dataset.key;
  press(card);
  await new Promise(requestAnimationFrame);
  press(card);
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
    await takeTurn();
    const began = performance.now();
    await shown(".status.yours, .sum");
    measured.waits.push(performance.now() - began);
    measured.firstReplyAt ||= Date.now();
  }
  await shown(".status.yours");
  return measured;
};
