/** The match's moves and the variations that branch from them. */

/** @import { Advice, Grade, Move, Position } from "./types.js" */

/** One position, and the move that led to it. */
export class TreeNode {
  /** @type {TreeNode[]} The match's own move comes first. */
  children = [];
  /** @type {number | undefined} In the match itself, how many moves lead here. */
  index;
  /** @type {Position | undefined} */
  position;
  /** @type {Advice | undefined} */
  advice;
  /** @type {Grade | undefined} Of the move that led here, once a review has faulted it. */
  grade;

  /** @param {string} path @param {TreeNode} [parent] @param {Move} [move] */
  constructor(path, parent, move) {
    this.path = path;
    this.parent = parent;
    this.move = move;
    parent?.children.push(this);
  }

  get inMatch() {
    return this.index !== undefined;
  }

  /** The move that the match went on with from here. */
  get played() {
    return this.children.find((child) => child.inMatch);
  }

  /** The nodes from the start to this one. */
  line() {
    const nodes = [];
    for (let node = /** @type {TreeNode | undefined} */ (this); node; node = node.parent) {
      nodes.push(node);
    }
    return nodes.reverse();
  }

  /** This node and all that follow it. @returns {TreeNode[]} */
  branch() {
    return [this, ...this.children.flatMap((child) => child.branch())];
  }

  /** The node after a move, added if it is new. @param {Move} move */
  after(move) {
    const known = this.children.find((child) => child.move?.name === move.name);
    return known ?? new TreeNode(`${this.path}/${move.name}`, this, move);
  }

  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }
}

/** The match's own positions, from the start. @param {number} start @param {Move[]} moves */
export function mainLine(start, moves) {
  const nodes = [new TreeNode(String(start))];
  for (const move of moves) nodes.push(new TreeNode(String(move.step), nodes.at(-1), move));
  for (const [index, node] of nodes.entries()) node.index = index;
  return nodes;
}
