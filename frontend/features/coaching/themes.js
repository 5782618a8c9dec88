/** The kinds of mistake: each one's name and advice, and where to practise it and read about it. */

import { isInstalled } from "../../lib/hooks.js";
import { _ } from "../../lib/i18n.js";

/** @type {Record<string, { name: string, advice: string }>} */
const WORDS = {
  "knock-early": {
    name: _("Knocking too early"),
    advice: _("Before you knock, ask whether you could be undercut, and whether gin is near."),
  },
  "knock-late": {
    name: _("Knocking too late"),
    advice: _("When you can knock and few cards would give you gin, it seldom pays to wait."),
  },
  take: {
    name: _("Taking the wrong card"),
    advice: _(
      "A card from the discard pile costs you a draw and shows what you collect, so it must do real work in your hand.",
    ),
  },
  leave: {
    name: _("Leaving a good card"),
    advice: _(
      "Look at the top discard before you draw: it may make a meld, or cut your deadwood enough to knock.",
    ),
  },
  "dangerous-discard": {
    name: _("Dangerous discards"),
    advice: _(
      "Keep back cards near the ones that your opponent took, and throw those near the ones already thrown.",
    ),
  },
  "lost-outs": {
    name: _("Giving up chances to meld"),
    advice: _(
      "Keep the cards with the best chances of making a meld, and throw one that has none.",
    ),
  },
  "high-deadwood": {
    name: _("Keeping high cards"),
    advice: _("Let a high card go when it is unlikely to make a meld, above all late in a hand."),
  },
  other: {
    name: _("Other mistakes"),
    advice: _("These have no one cause. Your reviews give the reason for each."),
  },
};

/** Those that have puzzles of their own, and a part of the guide. */
export const THEMES = Object.keys(WORDS).filter((theme) => theme !== "other");

/** @param {string} theme */
export const themeName = (theme) => WORDS[theme].name;

/** @param {string} theme */
export const themeAdvice = (theme) => WORDS[theme].advice;

/** For `other`, puzzles of every theme. @param {string} theme */
export const puzzlesAddress = (theme) =>
  THEMES.includes(theme) ? `/puzzles?theme=${theme}` : "/puzzles";

/** False if the guide has nothing on it, which `link` then leaves out. @param {string} theme */
export const guideAddress = (theme) =>
  isInstalled("guide") && THEMES.includes(theme) && `/guide/strategy#${theme}`;
