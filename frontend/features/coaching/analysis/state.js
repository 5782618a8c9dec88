/** The board's draft and Hank's answer to it, kept in step with each other and with the address. */

import { errorText, post } from "../../../net/api.js";
import { CARD_FIELDS, isComplete, isMangled, unreadFields, withQuestionSettled } from "./draft.js";
import { addressOf, draftFromAddress, problemWith, requestOf } from "./position.js";
import { cardsIn, fromText, fromWords, read } from "./typed-cards.js";

/** @import { CardField, Draft } from "./draft.js" */

// Safari throws if the address is rewritten as fast as a held key repeats.
const ADDRESS_DELAY_MS = 300;
const TYPING_PAUSE_MS = 600;

export class Board {
  /** @type {Api.Analysis | null} always for the draft as it stands */
  answer = null;
  problem = "";
  isAsking = false;
  /** Whether the last tap was for a card that there is no room for. */
  isOverfull = false;
  /** @type {CardField | null} the optional field whose picker is open */
  picking = null;

  #addressTimer = 0;
  #typingTimer = 0;
  #edition = 0;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();
  /** @type {Set<string>} the addresses that Back should return to */
  #answered = new Set();

  /**
   * @param {Api.Site} site
   * @param {{ redraw: () => void, reveal: () => void }} page reveal: bring the answer into sight
   */
  constructor(site, page) {
    this.site = site;
    this.page = page;
    this.draft = draftFromAddress("", site);
  }

  /** Show the position in the address: on opening the page, and on Back. */
  async readAddress() {
    const draft = draftFromAddress(location.search, this.site);
    this.#replace(draft);
    const texts = [draft.taken, ...CARD_FIELDS.map((field) => draft[field].text)];
    const [taken, ...fields] = (await this.#read(texts)) ?? [];
    if (!taken || this.draft !== draft) return;
    const tidied = CARD_FIELDS.map((field, place) => [field, fromWords(fields[place].words)]);
    this.draft = withQuestionSettled({
      ...draft,
      ...Object.fromEntries(tidied),
      taken: cardsIn(taken)[0] ?? "",
    });
    history.replaceState(null, "", addressOf(this.draft, this.site));
    // A hand that is only partly entered is no fault, but a mangled one should be named.
    if (isComplete(this.draft) || isMangled(this.draft)) this.ask({ reveal: true });
    else this.page.redraw();
  }

  /**
   * @param {Draft} draft
   * @param {{ isTyping?: boolean, reveal?: boolean }} [options]
   */
  change(draft, { isTyping = false, reveal = false } = {}) {
    this.#replace(draft);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_DELAY_MS);
    this.page.redraw();
    if (unreadFields(draft).length || !isComplete(draft)) return;
    if (isTyping) this.#typingTimer = setTimeout(() => this.ask(), TYPING_PAUSE_MS);
    else this.ask({ reveal });
  }

  /** @type {(field: CardField, text: string) => void} */
  type(field, text) {
    const typed = fromText(text, this.draft[field]);
    this.change({ ...this.draft, [field]: typed }, { isTyping: true });
    this.onceRead(() => {});
  }

  /**
   * Do something that needs the cards in every field. If they can't be read, the board says why.
   * @param {() => void} action
   */
  onceRead(action) {
    if (!unreadFields(this.draft).length) return action();
    // One request at a time, however fast the typing.
    this.#reading = this.#reading
      .then(() => this.#readFields())
      .then((areRead) => areRead && action());
  }

  async #readFields() {
    while (unreadFields(this.draft).length) {
      const [field] = unreadFields(this.draft);
      const { text } = this.draft[field];
      const [typed] = (await this.#read([text])) ?? [];
      if (!typed) return false;
      if (this.draft[field].text !== text) continue;
      const draft = { ...this.draft, [field]: typed };
      this.change(field === "cards" ? withQuestionSettled(draft) : draft, { isTyping: true });
    }
    return true;
  }

  /** Null if it fails, and the board then says why. @param {string[]} texts */
  #read(texts) {
    return read(texts).catch((error) => {
      this.problem = errorText(error);
      this.page.redraw();
      return null;
    });
  }

  /** @param {{ reveal?: boolean }} [options] */
  async ask({ reveal = false } = {}) {
    const { draft, site } = this;
    const edition = this.#forgetAnswer();
    this.isAsking = true;
    this.page.redraw();
    const { answer, problem } = await analyse(draft, site);
    if (edition !== this.#edition) return;
    Object.assign(this, { answer, problem, isAsking: false });
    if (answer) this.#answered.add(addressOf(draft, site));
    this.page.redraw();
    if (reveal) this.page.reveal();
  }

  /** @param {Partial<Pick<Board, "isOverfull" | "picking">>} changes that leave the position alone */
  update(changes) {
    Object.assign(this, changes);
    this.page.redraw();
  }

  /** @param {Draft} draft */
  #replace(draft) {
    clearTimeout(this.#addressTimer);
    this.#forgetAnswer();
    this.draft = draft;
    this.isOverfull = false;
  }

  /** An answer that is still on its way is dropped too. */
  #forgetAnswer() {
    clearTimeout(this.#typingTimer);
    Object.assign(this, { answer: null, problem: "", isAsking: false });
    return ++this.#edition;
  }

  #writeAddress() {
    const before = location.pathname + location.search;
    const address = addressOf(this.draft, this.site);
    if (address === before) return;
    if (this.#answered.has(before)) history.pushState(null, "", address);
    else history.replaceState(null, "", address);
  }
}

/** @type {(draft: Draft, site: Api.Site) => Promise<{ answer: Api.Analysis | null, problem: string }>} */
async function analyse(draft, site) {
  const problem = problemWith(draft, site);
  if (problem) return { answer: null, problem };
  try {
    return { answer: await post("/analysis", requestOf(draft, site)), problem: "" };
  } catch (error) {
    return { answer: null, problem: errorText(error) };
  }
}
