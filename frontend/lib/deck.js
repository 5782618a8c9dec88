/** Give every card on the page the look that the setting names. @param {unknown} deck */
export function showDeck(deck) {
  for (const feature of ["four-colour", "large-print"]) {
    document.documentElement.classList.toggle(feature, String(deck).includes(feature));
  }
}
