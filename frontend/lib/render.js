/**
 * lit-html's `render`, for a page that the browser may be translating.
 *
 * A translator replaces text nodes, and may drop the comments by which lit-html finds its places.
 * So its changes to an element are logged, and undone just as lit-html reaches for a comment there.
 * The translator then sees a new sentence. Whatever has not changed stays translated.
 */

import { render as litRender } from "../vendor/lit-html.js";

/** @type {WeakMap<Node, MutationRecord[]>} by the element whose children were changed */
const logs = new WeakMap();
/** @type {WeakMap<Node, Node>} for each node that was taken from its parent */
const formerParents = new WeakMap();
const observer = new MutationObserver(log);
let isRendering = false;

/** @type {(value: unknown, container: HTMLElement) => void} */
export function render(value, container) {
  // A custom element renders itself as it is inserted.
  if (isRendering) return void litRender(value, container);
  log(observer.takeRecords());
  isRendering = true;
  try {
    litRender(value, container);
  } finally {
    isRendering = false;
    observer.takeRecords();
  }
}

/** @param {MutationRecord} record */
const elementOf = ({ type, target }) => (type === "childList" ? target : target.parentNode);

/** The page's own code adds and removes whole elements only. @param {MutationRecord} record */
const isTranslation = ({ type, addedNodes, removedNodes }) =>
  type === "characterData" ||
  [...addedNodes, ...removedNodes].some(({ nodeName }) => /^(#|FONT$)/.test(nodeName));

/** @param {MutationRecord[]} records */
function log(records) {
  const translated = new Set(records.filter(isTranslation).map(elementOf));
  for (const record of records) {
    const element = elementOf(record);
    if (!element || !translated.has(element)) continue;
    logs.set(element, [record, ...(logs.get(element) ?? [])]);
    for (const node of record.removedNodes) {
      if (node.parentNode !== element) formerParents.set(node, element);
    }
  }
}

/** @param {Node} element */
function undo(element) {
  const latestFirst = logs.get(element) ?? [];
  logs.delete(element);
  for (const { type, target, oldValue, addedNodes, removedNodes, nextSibling } of latestFirst) {
    if (type === "characterData") target.nodeValue = oldValue;
    for (const node of addedNodes) if (parentOf(node) === element) element.removeChild(node);
    const next = nextSibling && parentOf(nextSibling) === element ? nextSibling : null;
    for (const node of removedNodes) {
      formerParents.delete(node);
      element.insertBefore(node, next);
    }
  }
}

/** Without going through the getter below. @type {(node: Node) => Node | null} */
const parentOf = (node) => Reflect.get(Node.prototype, "parentNode", node);

/** Put back the comment, whatever holds it, and its siblings. @param {Node} comment */
function restoreAround(comment) {
  for (let /** @type {Node | null} */ node = comment; node; node = parentOf(node)) {
    const formerParent = formerParents.get(node);
    if (formerParent) undo(formerParent);
  }
  const parent = parentOf(comment);
  if (parent) undo(parent);
}

// lit-html has no hook for this, but reads one of these two before it changes any child.
for (const property of ["parentNode", "nextSibling"]) {
  Object.defineProperty(Comment.prototype, property, {
    configurable: true,
    get() {
      if (isRendering) restoreAround(this);
      return Reflect.get(Node.prototype, property, this);
    },
  });
}
observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
