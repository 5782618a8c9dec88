/** Asking the features that this site has. frontend/hooks.d.ts lists what can be asked. */

/** @type {Partial<Record<Hooks.Name, Function>>[]} */
const added = [];

const installed = () => document.documentElement.dataset.features?.split(" ") ?? [];

/** For a feature that links to another's page. @param {string} feature */
export const isInstalled = (feature) => installed().includes(feature);

/**
 * The bundle has every feature's code, but only those on the server's list are ever asked.
 * @param {Record<string, (typeof added)[number]>} byFeature
 */
export function addHooks(byFeature) {
  const hooks = installed().flatMap((feature) => byFeature[feature] ?? []);
  added.push(...hooks);
  for (const { start } of hooks) start?.();
}

/** @type {<N extends Hooks.Name>(name: N, ...given: Hooks.Given<N>) => Hooks.Answer<N>[]} */
export const allAnswers = (name, ...given) =>
  added.map((hooks) => hooks[name]?.(...given)).filter(Boolean);

/** @type {<N extends Hooks.Name>(name: N, ...given: Hooks.Given<N>) => Hooks.Answer<N> | undefined} */
export function firstAnswer(name, ...given) {
  for (const hooks of added) {
    const answer = hooks[name]?.(...given);
    if (answer) return answer;
  }
}
