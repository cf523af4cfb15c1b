/** Takes the position on show to a new match, or to the game's editor. */

import { seatNumbers } from "../../shell/wording.js";
import { toast } from "../../site/toast.js";
import { reasonOf } from "../questions.js";

/** @param {import("../board.js").Board} board */
export function playOn(board) {
  const start = /** @type {HTMLButtonElement | null} */ (board.slot("play-on"));
  const edit = /** @type {HTMLAnchorElement} */ (board.slot("edit"));

  async function open() {
    const { match, node, own } = board;
    const [dialog, { actions }] = await Promise.all([
      import("../../forks/dialog.js"),
      board.questions.ask("variation", { path: node.path }),
    ]);
    await dialog.playOn({
      route: `matches/${match.id}/fork`,
      start: { step: Number.parseInt(node.path, 10), moves: actions },
      game: match.game,
      sides: seatNumbers(match).map((seat) => board.side(seat)),
      seat: own.length === 1 ? own[0] : node.position?.turn,
    });
  }

  start?.addEventListener("click", () => open().catch((error) => toast(reasonOf(error))));
  board.on("shown", () => {
    if (start) start.disabled = board.node.position?.turn === undefined;
    edit.hidden = !board.ui.editorLink;
    edit.href = board.ui.editorLink?.(board.frame([], true)) ?? "";
  });
}
