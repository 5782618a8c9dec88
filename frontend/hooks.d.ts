/**
 * Everything that a feature can add to the pages. The core names no feature: it asks them all by
 * these hooks (see lib/hooks.js), in the order of the server's list.
 *
 * A feature has whichever of these files it needs, and is found by their names alone. Each script
 * has a default export, an object of hooks. A hook with nothing to say answers with a falsy value.
 *
 *   hooks.js        Hooks.EveryPage
 *   table-hooks.js  Hooks.Table, for the table page. Styles for it go in table.css
 *   menu-hooks.js   Hooks.Menus, for its menus, which are fetched once a hand is shown
 *   page-hooks.js   Hooks.Pages, for the other pages. Styles for them go in pages.css
 *
 * A first visit waits for the first two, so keep them small, and `import()` what can wait.
 * A feature's service.worker.js is a plain script, which becomes a part of /sw.js.
 */

import type { Notice } from "./feed/candidates.js";
import type { ApiError } from "./net/api.js";
import type { Check } from "./table/actions/seat.js";
import type { Action } from "./table/view/buttons.js";

export as namespace Hooks;

type Maybe<T> = T | false | null | undefined | "" | 0;
/** Whatever lit-html renders. */
type Markup = unknown;
/** A piece of a dialog or a page that keeps a state of its own. It is called for each render. */
type Part = () => Markup;
export type Wording = { title: string; text: string };
export type Link = { href: string; label: string };

export interface EveryPage {
  /** Called once, as the page starts. */
  start?(): void;
  /** What a notice says of a game that waits for the player. */
  callWording?(game: Api.OpenGame): Maybe<Wording>;
  calledOffWording?(table: Api.Table): Maybe<Partial<Wording>>;
  /** The page of whatever seated the players. It may call the game off, and they can't. */
  organiser?(table: Api.Table | Api.OpenGame): Maybe<Link>;
  /** The page on which to sign in or up, which then leads to `next`. */
  accountAddress?(mode: "sign-in" | "sign-up", next: string): string;
  /** A button that asks to be told when a wait is over. */
  notifyButton?(label: string): Markup;
  /** The answer of `POST /api/NAME` with no site, if this device keeps the engine. */
  askDevice?(name: "tally" | "showdown", body: object): Maybe<Promise<any>>;
}

export interface Table {
  /** Takes over every address, on a page with a backend of its own: see table/model/backend.js. */
  showPage?(): Maybe<Promise<void>>;
  /** Takes over the front page for a query. `enter` makes a visitor a guest, and opens a game. */
  route?(
    query: URLSearchParams,
    enter: (open?: () => Promise<void>) => Promise<void>,
  ): Maybe<Promise<unknown>>;
  tableKind?(table: Api.Table): Maybe<TableKind>;
  /** More buttons in the row below the cards. */
  buttons?(table: Api.Table): Maybe<Action & { place: "left" | "right" }>;
  /** A button beside the piles, at a table that allows hints. */
  pileButton?(): Maybe<{ label: string; press(): unknown }>;
  /** Sees a move before it is sent, and may stop it. */
  moveCheck?(table: Api.Table, move: string): Maybe<Check>;
  /** What Hank says, in place of his usual remark. */
  remark?(table: Api.Table): Maybe<string>;
  /** Shown after the feed's own notices. */
  notice?(): Maybe<Notice>;
  besideOpponent?(table: Api.Table): Markup;
  /** A button at the foot of the final tally. */
  inTally?(table: Api.Table): Markup;
  inDealCheck?(): Markup;
  /** A way to deal with another player. `leave` goes elsewhere, if it ends what is on screen. */
  playerButton?(id: string, name: string, leave?: () => Promise<void>): Markup;
  /** Whether this device's guest has anything that would be merged with another's. */
  hasBelongings?(): Promise<boolean>;
  /** What a table's link shows to someone who may sit there. */
  invitation?(
    preview: Api.Preview,
    sitDown: (fields: {}) => unknown,
  ): Maybe<{ title: string; answers: Part }>;
  /** What it shows to someone who may not: why, or where to go instead. */
  noSeat?(preview: Api.Preview): Maybe<Partial<Wording> & { link?: Link }>;
}

/** What is said and offered at a feature's own kind of table, in place of the usual. */
export interface TableKind {
  /** Below Hank's name. */
  caption?: string;
  /** While the other seat is empty: what is awaited, and the button that gives up. */
  waiting?: { text: string; cancel: string };
  /** The first deal waits until the player has accepted the terms. */
  showsTerms?: boolean;
  ifNobodyDeals?(timeLeft: string): string;
  costOfLeavingUndealt?: string;
  costOfResigning?: string;
  onScoreSheet?: Link;
  whenShared?: string;
  /** The address that is offered after a game that can't be played again. */
  results?: string;
  playAgain?(): Promise<void>;
}

export interface Menus {
  /** What its entries on the site's map do. `Feature.map_entries` declares them, on the server. */
  mapActions?(): MapActions;
  /** In place of the few words below an entry, and shown even on a phone. */
  entryNews?(action: string): Maybe<string>;
  /** Below the map, for the game on screen. */
  menuButton?(): Maybe<{ label: string; press(): unknown }>;
  /** What `openMenu(id, draft)` opens, by the dialog's id. A reload opens it again. */
  dialogs?(): Record<string, (draft?: any) => unknown>;
  /** What kind of game it is, in "My games". */
  gameLabel?(game: Api.OpenGame): Maybe<string>;
  /** At the foot of the Play menu. */
  playList?(isOpen: () => boolean): Maybe<Part>;
  /** How to invite someone to this table, besides by its link. */
  howToInvite?(table: Api.Table): Markup;
  /** In Settings, under "While you play". */
  inPlaySettings?(): Markup;
  /** The last fields of Settings, which are about this device. */
  inSettings?(): Part;
  /** In "Host table": fields that `change` its draft, and a sentence below them. */
  inHosting?(draft: HostDraft, change: (changes: HostDraft) => void): { fields: Part; note?: Part };
}

export type HostDraft = {
  private?: boolean;
  name?: string;
  watchable?: boolean;
  move_seconds?: number | null;
};

/** By the entry's `action`. Each asks first if it would leave a game that can't wait. */
export type MapActions = Record<string, () => unknown>;

export interface Pages {
  /** What a guest would bring to an account, and what would stay behind, in a line each. */
  brought?(brought: Api.Belongings["brought"]): Maybe<string>;
  /** How many of the player's games only this device has. */
  unsentGames?(): Maybe<Promise<number>>;
  /** In place of the usual sentence on what signing out leaves on this device. */
  signOutNote?(usual: string): Markup;
  /** The player has been deleted, or was a guest who has signed in and brought nothing. */
  discardUnsent?(player: Api.Player): Maybe<Promise<void>>;
  leftBehind?(belongings: Api.Belongings): Maybe<string>;
  gameKind?(game: Api.PastGame | Api.ReviewedGame | Api.Replay | Api.WatchedTable): Maybe<GameKind>;
  /** Where to go when a replay is refused for now. */
  refusalLink?(refusal: ApiError): Maybe<Link>;
  /** Beside another player's name. One without an id is an account. */
  playerLink?(player: { id?: string; name: string }): Markup;
  inProfile?(): Promise<Markup>;
  /** At the top of the Tournaments page. */
  inTournaments?(player: Api.Player): Promise<Markup>;
  inReview?(table: string, game: Api.ReviewedGame, redraw: () => void): Part;
  /** On the People page. `change` awaits a request, shows the page afresh, and moves the focus. */
  inPeople?(
    known: Api.People,
    change: (request: Promise<unknown>, focusId?: string) => void,
  ): { section: Markup; button(player: Api.Player): Markup; ifNobody: Maybe<string> };
  /** The game that a link to the score pad asks for. */
  padGame?(query: URLSearchParams): Maybe<Promise<PadGame>>;
  sendPadResult?(place: PadGame["place"], result: PadResult): Maybe<Promise<unknown>>;
}

/** `home` is the page that it belongs to. `place` says which game it is: any JSON, which the pad stores. */
export type PadGame = { names: string[]; rules: Api.Rules; home: Link; place: any };
/** By seat. */
export type PadResult = { winner: number; points: number[] };

/** What the other pages say of a feature's own kind of game. */
export interface GameKind {
  label?: string;
  /** In the list of past games, after the label or the name of the rules. */
  notes?: Maybe<string>[];
  /** Below the result, in a review or a replay. */
  caveat?: string;
  /** In place of the sentence which says that anyone can check its record. */
  aboutRecord?: string;
  /** A sentence beside its terms. */
  about?: Markup;
  /** The page that it belongs to. */
  home?: Link;
  whyCalledOff?: Maybe<string>;
  whenShared?: string;
}

type All = Required<EveryPage & Table & Menus & Pages>;
export type Name = keyof All;
export type Given<N extends Name> = Parameters<All[N]>;
export type Answer<N extends Name> = Exclude<ReturnType<All[N]>, Maybe<never>>;
