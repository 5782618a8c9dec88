/**
 * Gives the page the stored look before it is first painted, which a module would be too late for.
 * lib/deck.js takes over from there.
 */

try {
  const stored = JSON.parse(localStorage.getItem("ginrummy.settings") ?? "{}");
  const { deck = "", felt = "", back = "" } = stored.value ?? {};
  Object.assign(document.documentElement.dataset, { deck, felt, back });
} catch {
  // Blocked storage holds nothing.
}
