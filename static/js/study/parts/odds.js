/** One side's odds for each piece that it has not seen: the likeliest on the board, and all for one piece. */

import { refiller, setText } from "../../shell/widgets.js";
import { gettext } from "../../site/i18n.js";
import { toast } from "../../site/toast.js";
import { onKeys } from "../keys.js";
import { oneAtATime, reasonOf } from "../questions.js";

/** @param {import("../board.js").Board} board */
export function odds(board) {
  const { drawOdds, lastSquare } = board.game;
  if (!drawOdds) return;
  const menu = /** @type {HTMLSelectElement} */ (board.slot("odds-square"));
  const reveal = board.slot("reveal");
  const [refillMenu, refillChances] = [refiller(menu), refiller(board.slot("chances"))];
  /** @type {Record<string, Record<string, number>>} By square. */
  let known = {};
  /** The position and seat that `known` is for. */
  let knownFor = "";
  let picked = "";

  const isOpen = () => board.tab === "odds";
  const eyes = () =>
    board.viewpoint === "full" ? (board.node.position?.turn ?? 0) : board.viewpoint;
  const question = () => ({ path: board.node.path, seat: eyes() });
  const upToDate = () => knownFor === JSON.stringify(question());

  const fetchOdds = oneAtATime(async () => {
    if (!isOpen() || upToDate()) return;
    const asked = question();
    try {
      known = (await board.questions.ask("odds", asked)).odds;
      knownFor = JSON.stringify(asked);
      draw();
    } catch (error) {
      toast(reasonOf(error));
    }
  });

  function draw() {
    if (!isOpen()) return board.annotate("odds", {});
    // Until the answer comes the last odds stay, since nearly all of them will be the same.
    if (!upToDate()) return;
    const squares = Object.keys(known).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    if (!known[picked]) {
      picked = squares.find((square) => square === lastSquare?.(board.view)) ?? squares[0] ?? "";
    }
    const side = board.side(eyes());
    // Translators: The label of a menu of squares: what this side can tell of the piece there.
    const label = gettext("%(side)s’s odds for", { side });
    const title = picked ? label : gettext("Nothing is hidden from %(side)s.", { side });
    setText(board.slot("odds-title"), title);
    menu.hidden = reveal.hidden = !picked;
    refillMenu(squares, () => squares.map((square) => new Option(square)));
    menu.value = picked;
    const full = board.node.position?.views.full;
    const told = reveal.ariaPressed === "true" || board.viewpoint === "full";
    refillChances([knownFor, picked, told], () => [
      picked && drawOdds?.(known[picked], picked, full, told),
    ]);
    board.annotate("odds", { odds: known, picked });
  }

  /** @param {string | undefined} square */
  function pick(square) {
    if (!square || square === picked || !known[square]) return;
    picked = square;
    draw();
  }

  /** @param {PointerEvent} event */
  function pickUnder({ offsetX, offsetY, target }) {
    if (!isOpen() || !(target instanceof HTMLCanvasElement)) return;
    const under = Object.keys(known).find((square) => {
      const { x = 0, y = 0, size = 0 } = board.ui.locate?.(square) ?? {};
      return x <= offsetX && offsetX < x + size && y <= offsetY && offsetY < y + size;
    });
    pick(under);
  }

  function refresh() {
    draw();
    fetchOdds();
  }

  const stage = board.slot("stage");
  stage.addEventListener("pointermove", pickUnder);
  stage.addEventListener("pointerdown", pickUnder);
  stage.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) pick(target.dataset.square);
  });
  menu.addEventListener("change", () => pick(menu.value));
  reveal.addEventListener("click", () => {
    reveal.ariaPressed = String(reveal.ariaPressed !== "true");
    draw();
  });
  board.on("shown", refresh);
  board.on("tab", () => {
    if (isOpen() && board.viewpoint === "full") board.lookAs(board.own[0] ?? eyes());
    refresh();
  });
  onKeys({ o: () => board.open(isOpen() ? "moves" : "odds") });
}
