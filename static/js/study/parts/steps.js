/** Walking the tree by button and by key. */

import { onKeys } from "../keys.js";

/** @import { Board } from "../board.js" */
/** @import { TreeNode } from "../tree.js" */

/** @param {TreeNode} node */
function endOfLine(node) {
  let last = node;
  while (last.children[0] && last.children[0].inMatch === node.inMatch) [last] = last.children;
  return last;
}

/** Another move in place of the last one that had alternatives. @param {TreeNode} node @param {1 | -1} direction */
function alternative(node, direction) {
  const forks = node.line().filter((each) => each.parent && each.parent.children.length > 1);
  const fork = node.inMatch ? node : (forks.at(-1) ?? node);
  const choices = fork.parent?.children ?? [];
  return choices[choices.indexOf(fork) + direction];
}

/** @param {Board} board */
export function steps(board) {
  /** @type {Record<string, () => TreeNode | undefined>} Each by its key, which is also its button's slot. */
  const targets = {
    Home: () => board.main[0],
    ArrowLeft: () => board.wanted.parent,
    ArrowRight: () => board.wanted.children[0],
    End: () => endOfLine(board.wanted),
  };
  /** @param {string} key */
  const step = (key) => () => board.go(targets[key]());
  const toMatch = () => board.go(board.wanted.line().findLast((node) => node.inMatch));
  for (const key of Object.keys(targets)) board.slot(key).addEventListener("click", step(key));
  board.slot("to-match").addEventListener("click", toMatch);
  onKeys({
    ...Object.fromEntries(Object.keys(targets).map((key) => [key, step(key)])),
    // The arrows belong to the board while it has the focus. These work there too.
    ",": step("ArrowLeft"),
    ".": step("ArrowRight"),
    ArrowUp: () => board.go(alternative(board.wanted, -1)),
    ArrowDown: () => board.go(alternative(board.wanted, 1)),
    m: toMatch,
  });

  function refresh() {
    for (const [key, target] of Object.entries(targets)) {
      board.slot(key).ariaDisabled = String((target() ?? board.wanted) === board.wanted);
    }
    board.slot("to-match").hidden = board.node.inMatch;
  }
  board.on("shown", refresh);
  board.on("tree", refresh);
}
