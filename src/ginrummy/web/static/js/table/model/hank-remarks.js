/** What Hank says. He speaks only once a hand is over, so he is never in the way or a tell. */

/** @import { Table } from "../../net/types.js" */

/** @type {Record<string, string[]>} */
const REMARKS = {
  "won knock": ["That will do for me.", "I’ll take those.", "A small step."],
  "lost knock": ["Nicely timed.", "You caught me there.", "I needed one more turn."],
  "won undercut": ["I was lying low.", "Sorry, I had that covered."],
  "lost undercut": ["Ouch. Well defended.", "I walked right into that."],
  "won gin": ["It all came together.", "That was worth the wait."],
  "lost gin": ["Lovely hand.", "Gin! Hats off to you."],
  "won big-gin": ["All eleven. I don’t see that often."],
  "lost big-gin": ["All eleven! One for the scrapbook."],
  "lost void": ["Neither of us blinked.", "Let’s have fresh cards."],
  "won game": ["Thanks for the game. Another?"],
  "lost game": ["Well played. Shall we go again?"],
};

/** @param {Table} table */
export function hankSays({ view: { result, final, seat }, sheet, setup }) {
  const ending = final ?? result;
  if (!ending || setup.practice) return null;
  const fate = ending.winner === 1 - seat ? "won" : "lost";
  const remarks = REMARKS[`${fate} ${final ? "game" : result?.kind}`];
  return remarks[sheet.length % remarks.length];
}
