import type { Attachment } from 'svelte/attachments';

/**
 * A browser's translator swaps each text node for a `<font>`, and Svelte goes on writing to the
 * node that was taken out. This puts every such node back, emptied, beside its stand-in. When Svelte
 * writes to the node or removes it, the stand-in goes, and the translator sees the new words.
 */
export const surviveTranslation: Attachment = (root) => {
  interface Swap {
    originals: Map<Text, string>;
    standIns: ChildNode[];
  }
  const swaps = new WeakMap<Node, Swap>();
  const isFont = (node: Node) => node.nodeName.toUpperCase() === 'FONT';

  /** Gives the original nodes their words back, except `written`, which Svelte has just rewritten. */
  function undo(swap: Swap, written?: Node) {
    for (const [node, words] of swap.originals) {
      if (node !== written && !node.data) node.data = words;
      swaps.delete(node);
    }
    for (const standIn of swap.standIns) {
      standIn.remove();
      swaps.delete(standIn);
    }
  }

  /** Puts back the text nodes that the translator took out of `parent`, as its `records` list them. */
  function restoreOriginals(parent: Node, records: MutationRecord[]) {
    const standIns = records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont));
    const swap: Swap = { originals: new Map(), standIns: standIns as ChildNode[] };
    for (const { removedNodes, previousSibling, nextSibling } of records.toReversed()) {
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.isConnected) continue;
        const isInPlace = (sibling: Node | null) => sibling?.parentNode === parent;
        const before = isInPlace(previousSibling) ? previousSibling?.nextSibling : nextSibling;
        swap.originals.set(node, swaps.get(node)?.originals.get(node) ?? node.data);
        node.data = '';
        parent.insertBefore(node, before && isInPlace(before) ? before : null);
        observer.observe(node, { characterData: true });
      }
    }
    for (const node of [...swap.originals.keys(), ...standIns]) swaps.set(node, swap);
  }

  const observer = new MutationObserver((records) => {
    const parents = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map(({ target }) => target),
    );
    for (const parent of parents) {
      restoreOriginals(
        parent,
        records.filter(({ target }) => target === parent),
      );
    }
    for (const { type, target, removedNodes, addedNodes } of records) {
      if (parents.has(target)) continue;
      for (const node of type === 'characterData' ? [target] : removedNodes) {
        const swap = swaps.get(node);
        if (!swap) continue;
        // Going back to the original language may bring copies of the words.
        for (const copy of isFont(node) ? addedNodes : []) {
          if (copy instanceof Text && !swap.originals.has(copy)) copy.remove();
        }
        undo(swap, target);
      }
    }
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
};
