/** The analysis board: which position is on the game's own board, through whose eyes, and moving on it. */

import { merge } from "../shell/patch.js";
import { play as playSound } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { announce, toast } from "../site/toast.js";
import { oneAtATime, reasonOf } from "./questions.js";

/** @import { Annotations, Frame, GameEvent, Json, MatchFacts, Mount, Reply } from "../shell/types.js" */
/** @import { Notes } from "./notes.js" */
/** @import { Questions } from "./questions.js" */
/** @import { TreeNode } from "./tree.js" */
/** @import { GameStudy, Move, Position } from "./types.js" */

/**
 * What the page's parts can listen for.
 * @typedef {"shown" | "tree" | "moved" | "tab" | "puzzle"} Topic
 *   Another position or viewpoint is on show; moves or grades came or went; this person made the
 *   move on show; another tab is open; a review asks for a move, which nothing may give away.
 */

/** As `POSITIONS_AT_ONCE` in games/analysis/positions.py. */
const CHUNK = 40;

export class Board {
  /** @type {"full" | number} */
  viewpoint = "full";
  tab = "moves";
  /** @type {Map<Topic, (() => void)[]>} */
  #listeners = new Map();
  /** @type {Map<number, Promise<void>>} */
  #chunks = new Map();
  /** @type {Record<string, Partial<Annotations>>} By the part that drew them. */
  #annotations = {};
  #moving = false;
  #catchUp = oneAtATime(() => this.#reach());

  /**
   * @param {object} given
   * @param {HTMLElement} given.root
   * @param {MatchFacts} given.match
   * @param {number[]} given.own The seats that this person held.
   * @param {TreeNode[]} given.main The match's own positions.
   * @param {Questions} given.questions
   * @param {Notes} given.notes
   * @param {Mount} given.mount
   * @param {GameStudy} given.game
   */
  constructor({ root, match, own, main, questions, notes, mount, game }) {
    this.root = root;
    this.match = match;
    this.own = own;
    this.main = main;
    this.questions = questions;
    this.notes = notes;
    this.game = game;
    /** The node on show. */
    this.node = main[0];
    /** The node on show, or the one whose position is on its way. */
    this.wanted = main[0];
    this.ui = mount({
      stage: this.slot("stage"),
      panel: this.slot("panel"),
      match,
      act: (action) => this.play(action),
      signal() {},
      toast,
      announce,
      hint() {},
      refresh() {},
      latency: () => 0,
      history: () => this.node.line().flatMap((node) => node.move?.events ?? []),
    });
  }

  /** @param {string} name */
  slot(name) {
    return /** @type {HTMLElement} */ (document.querySelector(`[data-slot="${name}"]`));
  }

  /** @param {Topic} topic @param {() => void} listener */
  on(topic, listener) {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), listener]);
  }

  /** @param {Topic} topic */
  emit(topic) {
    for (const listener of this.#listeners.get(topic) ?? []) listener();
  }

  /** @param {number} seat */
  side(seat) {
    return this.match.seats[seat].side;
  }

  /** The view on show. */
  get view() {
    const { views, choices } = /** @type {Position} */ (this.node.position);
    return { ...(views[this.viewpoint] ?? views.full), ...choices };
  }

  /** The position on show, as the game's board takes it. @param {GameEvent[]} events @param {boolean} jump @returns {Frame} */
  frame(events, jump) {
    const turn = this.node.position?.turn;
    return {
      view: this.view,
      events,
      jump,
      step: this.node.move?.number ?? 0,
      match: this.match,
      audience: this.viewpoint,
      seats: turn === undefined ? [] : [turn],
      interactive: turn !== undefined,
      rate: 1,
      analysis: { home: this.own[0] ?? 0 },
    };
  }

  /** A move in the game's own words, for the eye and for a screen reader. @param {Move} move */
  describe({ events }) {
    const lines = events.flatMap((event) => this.ui.describe(event) ?? []);
    return { text: lines[0].text, spoken: lines.map((line) => line.spoken ?? line.text).join(" ") };
  }

  /** The match's position at a step, or the last before it. @param {number} step */
  atStep(step) {
    return this.main.findLast((node) => Number(node.path) <= step) ?? this.main[0];
  }

  /** The node at a path, whose moves join the tree. Throws if one is illegal. @param {string} path */
  async find(path) {
    const [step, ...names] = path.split("/");
    let node = this.atStep(Number(step));
    if (!names.length) return node;
    const found = await this.questions.ask("variation", { path: [node.path, ...names].join("/") });
    for (const move of found.moves) node = node.after(move);
    node.position ??= found.position;
    this.emit("tree");
    return node;
  }

  /** @param {TreeNode | undefined} node */
  async go(node) {
    if (!node) return;
    this.wanted = node;
    if (node.position) this.#show(node);
    else await this.#catchUp();
  }

  /** @param {"full" | number} viewpoint */
  lookAs(viewpoint) {
    this.viewpoint = viewpoint;
    if (this.node.position) this.#show(this.node);
  }

  /** @param {string} tab */
  open(tab) {
    this.tab = tab;
    this.emit("tab");
  }

  /** Moves for the side whose turn it is. @param {Json} action @returns {Promise<Reply>} */
  async play(action) {
    const from = this.node;
    try {
      if (this.#moving) throw new Error(gettext("The last move is still on its way."));
      this.#moving = true;
      const answer = await this.questions
        .ask("variation", { path: from.path, action })
        .finally(() => {
          this.#moving = false;
        });
      const node = from.after(answer.moves.at(-1));
      node.position ??= answer.position;
      if (!node.inMatch) this.notes.keep(node.path);
      this.emit("tree");
      if (this.wanted !== from) return { ok: true };
      this.go(node);
      this.emit("moved");
      return { ok: true };
    } catch (error) {
      toast(reasonOf(error));
      playSound("refuse");
      return { ok: false, code: "refused", message: reasonOf(error) };
    }
  }

  /** Deletes a variation's move and all after it. @param {TreeNode} node */
  remove(node) {
    node.remove();
    this.notes.forget(node.path);
    this.emit("tree");
    if (this.wanted.line().includes(node)) this.go(node.parent);
  }

  /** Replaces what one part of the page has drawn on the board. @param {string} part @param {Partial<Annotations>} annotations */
  annotate(part, annotations) {
    this.#annotations[part] = annotations;
    const all = Object.values(this.#annotations);
    // Two parts' marks at once would be a tangle. The review's come last, and win.
    const marks = all.findLast((each) => each.marks?.length)?.marks ?? [];
    this.ui.annotate?.(Object.assign({}, ...all, { marks }));
  }

  async #reach() {
    const node = this.wanted;
    try {
      if (node.index !== undefined) await this.#fetchAround(node.index);
      node.position ??= (await this.questions.ask("variation", { path: node.path })).position;
      if (node === this.wanted) this.#show(node);
    } catch (error) {
      if (node === this.wanted) this.wanted = this.node;
      toast(reasonOf(error));
    }
  }

  /** @param {number} index */
  #fetchAround(index) {
    const first = index - (index % CHUNK);
    const fetching =
      this.#chunks.get(first) ??
      this.questions.ask("positions", { first }).then(({ patches }) => {
        let position = /** @type {Position} */ ({});
        for (const [offset, patch] of patches.entries()) {
          position = merge(position, patch);
          this.main[first + offset].position = position;
        }
      });
    this.#chunks.set(first, fetching);
    fetching.catch(() => this.#chunks.delete(first));
    return fetching;
  }

  /** @param {TreeNode} node */
  #show(node) {
    const jump = node.parent !== this.node;
    if (node !== this.node && node.move) announce(this.describe(node.move).spoken);
    this.node = node;
    this.ui.show(this.frame(jump ? [] : (node.move?.events ?? []), jump));
    this.emit("shown");
    if (node.index === undefined) return;
    for (const near of [node.index + CHUNK / 2, node.index - CHUNK / 2]) {
      if (this.main[near]) this.#fetchAround(near);
    }
  }
}
