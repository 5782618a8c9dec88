/**
 * A call that comes while the work is under way has it done once more afterwards.
 * @type {(work: () => Promise<void>) => () => Promise<void>}
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isDue = false;

  async function runWhileDue() {
    try {
      while (isDue) {
        isDue = false;
        await work();
      }
    } finally {
      running = null;
    }
  }

  return () => {
    isDue = true;
    return (running ??= runWhileDue());
  };
}
