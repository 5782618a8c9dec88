import { _ } from "../../lib/i18n.js";

export const blockEffects = () =>
  _(
    "A block stops challenges, chat, rematches, pairing and watching between you, though a tournament may still pair you. Games under way go on. The other player isn’t told.",
  );
