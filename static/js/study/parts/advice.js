/** The computer's best three moves, as a list and as marks on the board. */

import { refiller, setText } from "../../shell/widgets.js";
import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { onKeys } from "../keys.js";
import { oneAtATime, reasonOf } from "../questions.js";
import { GRADES } from "../words.js";

/** @import { Advice } from "../types.js" */

/** @param {import("../board.js").Board} board */
export function advice(board) {
  const toggle = /** @type {HTMLInputElement} */ (board.slot("ask"));
  const refill = refiller(board.slot("choices"));
  const secrets = "secrets" in board.root.dataset;
  /** The choice that the pointer or the focus is on. */
  let pointed = 0;
  let failure = "";

  /** One side's best moves give away its ranks, which the other side's view must not show. */
  const withheld = () =>
    board.viewpoint !== "full" && board.viewpoint !== board.node.position?.turn;
  const wanted = () => toggle.checked && board.node.position?.turn !== undefined && !withheld();
  const choices = () => (wanted() && board.node.advice?.choices) || [];

  const fetchAdvice = oneAtATime(async () => {
    const { node } = board;
    if (!wanted() || node.advice) return;
    try {
      const move = node.played?.move?.name;
      node.advice = await board.questions.ask("advice", { path: node.path, move });
    } catch (error) {
      failure = reasonOf(error);
    }
    if (node !== board.node) return;
    draw();
    const [best] = choices();
    if (best) announce(gettext("Best: %(move)s", { move: nameOf(best) }));
  });

  /** @param {Advice["choices"][number]} choice */
  const nameOf = ({ action }) => board.game.nameMove(action, board.view);

  function mark() {
    const marks = choices().map(({ action }, n) => {
      const tone = /** @type {"strong" | "faint"} */ (n === pointed ? "strong" : "faint");
      return { action, label: String(n + 1), tone };
    });
    board.annotate("advice", { marks });
  }

  /** @param {Advice["choices"][number]} choice @param {number} n */
  function row(choice, n) {
    /** @param {number} index */
    const point = (index) => () => {
      pointed = index;
      mark();
    };
    const equal = n ? gettext("As good") : pgettext("a move's grade", "Best");
    return el(
      "button",
      {
        type: "button",
        onclick: () => board.play(choice.action),
        onpointermove: point(n),
        onfocus: point(n),
        onpointerleave: point(0),
        onblur: point(0),
      },
      el("b", null, n + 1),
      el("span", null, nameOf(choice)),
      el("small", null, choice.loss ? `−${board.game.nameLoss(choice.loss)}` : equal),
    );
  }

  /** Why there are no choices to list, or what the computer makes of the move that was played. */
  function remark() {
    const { advice, position, played } = board.node;
    if (position?.turn === undefined) return gettext("The game is over in this position.");
    if (!toggle.checked) return gettext("Switch it on to see its best three moves on the board.");
    if (withheld()) {
      return gettext(
        "Advice for %(side)s would give away %(side)s’s pieces. Step on, or choose “See all”.",
        { side: board.side(position.turn) },
      );
    }
    if (!advice) return failure || gettext("Thinking…");
    if (!advice.choices.length) return gettext("The computer has no preference here.");
    if (!advice.asked || !played?.move) return "";
    const { grade, loss, cause } = advice.asked;
    const move = board.game.nameMove(played.move.events[0], board.view);
    const lossless =
      move === nameOf(advice.choices[0]) ? pgettext("a move's grade", "Best") : GRADES.good;
    const verdict = loss ? `${GRADES[grade]}, −${board.game.nameLoss(loss)}` : lossless;
    const graded = gettext("Played %(move)s: %(verdict)s", { move, verdict });
    return cause ? `${graded}. ${board.game.nameCause?.(cause)}` : graded;
  }

  function draw() {
    const turn = board.node.position?.turn;
    const side = turn === undefined ? "" : board.side(turn);
    const title = secrets
      ? gettext("Best for %(side)s, on what %(side)s knew", { side })
      : gettext("Best for %(side)s", { side });
    const idle =
      toggle.checked && side
        ? gettext("No advice for %(side)s in this view", { side })
        : gettext("Ask the computer");
    setText(board.slot("advice-title"), wanted() ? title : idle);
    setText(board.slot("advice-remark"), remark());
    board.slot("thinking").hidden = !wanted() || Boolean(board.node.advice || failure);
    refill([choices(), board.node.path, board.viewpoint], () => choices().map(row));
    mark();
  }

  function refresh() {
    pointed = 0;
    failure = "";
    draw();
    fetchAdvice();
  }

  /** @param {boolean} on */
  function switchTo(on) {
    toggle.checked = on;
    refresh();
  }

  /** @param {number} n */
  const playChoice = (n) => () => choices()[n] && board.play(choices()[n].action);
  toggle.checked = false;
  toggle.addEventListener("change", refresh);
  board.on("shown", refresh);
  board.on("puzzle", () => switchTo(false));
  onKeys({
    c() {
      switchTo(!toggle.checked);
      if (toggle.checked) board.open("advice");
    },
    1: playChoice(0),
    2: playChoice(1),
    3: playChoice(2),
  });
}
