/** Runs on the static copy's guide, in place of pages/frame.page.js, which needs a server. */

import "../../net/settings.js"; // It colours the deck as the player likes it.
