/** Review my match: a side's worst moves, each to be tried again before the better one is shown. */

import { button, refiller } from "../../shell/widgets.js";
import { seatNumbers } from "../../shell/wording.js";
import { el } from "../../site/dom.js";
import { gettext, ngettext } from "../../site/i18n.js";
import { announce, toast } from "../../site/toast.js";
import { reasonOf } from "../questions.js";
import { GRADES, SIGNS } from "../words.js";

/** @import { Mark } from "../../shell/types.js" */
/** @import { TreeNode } from "../tree.js" */
/** @import { Advice, Move, Review, Verdict } from "../types.js" */

/** @typedef {"idle" | "working" | "ready" | "asking" | "judging" | "wrong" | "right" | "shown" | "done"} Stage */
/** @typedef {{title: string, text: string, controls: (HTMLElement | false)[]}} Card */

/** @param {import("../board.js").Board} board */
export function review(board) {
  const refill = refiller(board.slot("review-controls"));
  const bar = el("progress", { "aria-label": gettext("Moves judged") });
  /** @type {Stage} */
  let stage = "idle";
  /** @type {Review} */
  let found = { moves: 0, grades: {}, worst: [] };
  let [seat, index] = [0, 0];
  /** @type {Set<number>} The faults for which this person found a good move. */
  const solved = new Set();
  /** What went wrong with the last request or the last try. */
  let remark = "";
  /** @type {TreeNode | undefined} */
  let tried;

  const fault = () => found.worst[index];
  const playedNode = () => board.atStep(fault().step);
  const puzzleNode = () => /** @type {TreeNode} */ (playedNode().parent);
  const onPuzzle = () => board.node === puzzleNode();
  /** @param {import("../../shell/types.js").Json} action */
  const nameOf = (action) => {
    const { views } = puzzleNode().position ?? {};
    return board.game.nameMove(action, views?.[seat] ?? views?.full ?? board.view);
  };

  /** A sentence, and then what is wrong with the move. @param {string} text @param {Verdict} verdict */
  const explained = (text, { cause }) =>
    cause ? `${text} ${board.game.nameCause?.(cause)}` : text;

  /** @param {Stage} next */
  function enter(next) {
    stage = next;
    draw();
    const { title, text } = card();
    for (const sentence of [title, text]) announce(sentence);
  }

  /** @param {number} chosen */
  async function start(chosen) {
    const startedOn = board.wanted;
    [seat, remark] = [chosen, ""];
    bar.removeAttribute("value");
    enter("working");
    try {
      found = await board.questions.ask("review", { seat }, (value, max) => {
        Object.assign(bar, { max, value });
        draw();
      });
    } catch (error) {
      remark = reasonOf(error);
      return enter("idle");
    }
    for (const node of board.main) node.grade = found.grades[node.path] ?? node.grade;
    solved.clear();
    board.emit("tree");
    // Someone who has turned to other things meanwhile keeps their position.
    if (board.tab === "review" && board.wanted === startedOn) return pose(0);
    if (board.tab !== "review") toast(gettext("The review is ready."));
    enter(found.worst.length ? "ready" : "done");
  }

  /** @param {number} next */
  async function pose(next) {
    if (next >= found.worst.length) return enter("done");
    index = next;
    if ("secrets" in board.root.dataset) board.viewpoint = seat;
    board.emit("puzzle");
    await board.go(puzzleNode());
    enter("asking");
  }

  /** A try that was no better is not worth keeping, unless something has been added to it. */
  async function retract() {
    const bare = tried && !tried.children.length && !board.notes.comments.get(tried.path);
    const inTree = tried && puzzleNode().children.includes(tried) && !tried.inMatch;
    if (stage === "wrong" && tried && bare && inTree) board.remove(tried);
    tried = undefined;
    await board.go(puzzleNode());
  }

  async function judge() {
    const node = board.node;
    if (!["asking", "wrong"].includes(stage) || node.parent !== puzzleNode()) return;
    tried = node;
    enter("judging");
    /** @type {Advice["asked"]} */
    let verdict;
    try {
      const question = { path: puzzleNode().path, move: node.move?.name };
      verdict = (await board.questions.ask("advice", question)).asked;
      remark = gettext("The computer cannot judge that move.");
    } catch (error) {
      remark = reasonOf(error);
    }
    if (tried !== node) return;
    if (verdict) {
      const cost = gettext("%(grade)s: that would cost %(loss)s.", {
        grade: GRADES[verdict.grade],
        loss: board.game.nameLoss(verdict.loss),
      });
      // Naming the capture that was missed would give the answer away.
      remark = verdict.cause?.kind === "missed_capture" ? cost : explained(cost, verdict);
    }
    if (node.inMatch) remark = gettext("That is the move from the match.");
    if (verdict?.grade === "good") solved.add(index);
    enter(verdict?.grade === "good" ? "right" : "wrong");
  }

  /** @param {Stage} next */
  const backAs = (next) => async () => {
    await retract();
    enter(next);
  };

  async function goOn() {
    await retract();
    await pose(index + 1);
  }

  function stop() {
    tried = undefined;
    enter("idle");
  }

  /** @returns {Card} */
  function offer() {
    const mine = board.own.length === 1 ? board.own[0] : undefined;
    const seats = seatNumbers(board.match).sort((a, b) => Number(b === mine) - Number(a === mine));
    const controls = seats.map((each) => {
      const { name, side } = board.match.seats[each];
      const theirs =
        name && name !== side
          ? gettext("Review %(name)s (%(side)s)", { name, side })
          : gettext("Review %(side)s’s moves", { side });
      const label = each === mine ? gettext("Review my match") : theirs;
      return button(label, () => start(each), each === (mine ?? each) ? "primary" : "");
    });
    const text = remark || gettext("Find better moves for the worst ones.");
    return { title: gettext("Learn from the mistakes"), text, controls };
  }

  /** @returns {Card} */
  function invitation() {
    return {
      title: gettext("The review is ready."),
      text: gettext("Find better moves for the worst ones."),
      controls: [button(gettext("Begin the review"), () => pose(0), "primary")],
    };
  }

  /** @returns {Card} */
  function summary() {
    const total = found.worst.length;
    const title = gettext("Review finished");
    const close = button(gettext("Close"), stop, "primary");
    if (!total) {
      const text = ngettext(
        "The computer finds no fault with %(side)s’s %(count)s move.",
        "The computer finds no fault with %(side)s’s %(count)s moves.",
        found.moves,
        { side: board.side(seat) },
      );
      return { title, text, controls: [close] };
    }
    const text = gettext(
      "You found a good move in %(solved)s of %(total)s. The list marks the other faults too.",
      {
        solved: solved.size,
        total,
      },
    );
    return {
      title,
      text,
      controls: [close, button(gettext("Go through again"), () => start(seat))],
    };
  }

  /** @returns {Card} */
  function puzzle() {
    const { asked, choices } = fault();
    const move = /** @type {Move} */ (playedNode().move);
    const [played, best] = [nameOf(move.events[0]), nameOf(choices[0].action)];
    const count = gettext("%(number)s of %(total)s", {
      number: index + 1,
      total: found.worst.length,
    });
    const last = index === found.worst.length - 1;
    const next = button(last ? gettext("Finish") : gettext("Next"), goOn, "primary");
    const show = button(gettext("Show the better move"), backAs("shown"));
    const skip = button(gettext("Skip"), goOn);
    /** @param {string} title @param {string} text @param {Card["controls"]} controls */
    const titled = (title, text, ...controls) => ({ title: `${count} · ${title}`, text, controls });
    if (stage === "judging") return titled(gettext("Judging your move…"), "", el("progress"));
    if (stage === "wrong") {
      const again = button(gettext("Try again"), backAs("asking"), "primary");
      return titled(gettext("There is better"), remark, again, show);
    }
    if (stage === "right") {
      const text = gettext("The computer’s first choice is %(best)s.", { best });
      return titled(gettext("Good move!"), text, next, show);
    }
    const loss = board.game.nameLoss(asked.loss);
    const back = !onPuzzle() && button(gettext("Back to the position"), backAs(stage));
    if (stage === "shown") {
      const text = explained(gettext("%(played)s cost %(loss)s.", { played, loss }), asked);
      return titled(gettext("Better: %(best)s", { best }), text, next, back);
    }
    const text = gettext("%(side)s played %(played)s. Find a better move.", {
      side: board.side(seat),
      played,
    });
    const title = gettext("Move %(number)s: %(grade)s", {
      number: move.number,
      grade: GRADES[asked.grade],
    });
    return titled(title, text, back || show, skip);
  }

  /** @returns {Card} */
  function card() {
    if (stage === "idle") return offer();
    if (stage === "ready") return invitation();
    if (stage === "done") return summary();
    if (stage !== "working") return puzzle();
    const progress = { done: bar.value, total: bar.max };
    return {
      title: gettext("Judging %(side)s’s moves…", { side: board.side(seat) }),
      text: bar.position < 0 ? "" : gettext("%(done)s of %(total)s", progress),
      controls: [bar],
    };
  }

  /** @returns {Mark[]} */
  function marks() {
    if ((stage !== "asking" && stage !== "shown") || !onPuzzle()) return [];
    const [action] = /** @type {Move} */ (playedNode().move).events;
    const { asked, choices } = fault();
    /** @type {Mark[]} */
    const both = [
      { action, label: SIGNS[asked.grade], tone: "bad" },
      { action: choices[0].action, label: "!", tone: "strong" },
    ];
    return stage === "shown" ? both : both.slice(0, 1);
  }

  function draw() {
    const { title, text, controls } = card();
    board.slot("review").dataset.stage = stage;
    board.slot("review-title").textContent = title;
    board.slot("review-text").textContent = text;
    board.slot("review-stop").hidden = ["idle", "working", "done"].includes(stage);
    refill([stage, index, controls.map((each) => (each ? each.textContent : ""))], () => controls);
    board.annotate("review", { marks: marks() });
  }

  board.slot("review-stop").addEventListener("click", stop);
  board.on("moved", judge);
  board.on("shown", draw);
  return start;
}
