/** The analysis page: loads the match's moves and this person's notes, and opens the position in the address. */

import { guardDoubleTaps } from "../shell/double-tap-guard.js";
import { keepKeysForGame, rescueFocus } from "../shell/focus.js";
import { showConnection } from "../shell/parts/connection.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { Board } from "./board.js";
import { Notes } from "./notes.js";
import { advice } from "./parts/advice.js";
import { comment } from "./parts/comment.js";
import { heading } from "./parts/heading.js";
import { menu } from "./parts/menu.js";
import { moveList } from "./parts/move-list.js";
import { odds } from "./parts/odds.js";
import { playOn } from "./parts/play-on.js";
import { review } from "./parts/review.js";
import { steps } from "./parts/steps.js";
import { Questions, reasonOf } from "./questions.js";
import { mainLine } from "./tree.js";

const root = /** @type {HTMLElement} */ (document.querySelector(".study"));
const { match, own, notes: kept } = JSON.parse(document.getElementById("given")?.textContent ?? "");
const questions = new Questions(`/ws/v1/matches/${match.id}/analysis`, (connection) =>
  showConnection(root, connection),
);

/** @param {string} name */
const gameModule = (name) => import(new URL(`../${match.game}/${name}.js`, import.meta.url).href);

/** Shows the position that the address names, or as much of it as can be played. @param {Board} board */
async function followAddress(board) {
  const path = location.hash.slice(1);
  if (!/^\d/.test(path)) return board.go(board.node);
  const node = await board.find(path).catch((error) => {
    toast(gettext("This link’s moves cannot be played. %(why)s", { why: reasonOf(error) }));
    return board.atStep(Number.parseInt(path, 10));
  });
  await board.go(node);
}

async function open() {
  const [{ mount }, game, { start, moves }] = await Promise.all([
    gameModule("main"),
    gameModule("study"),
    questions.ask("moves"),
  ]);
  const [main, notes] = [mainLine(start, moves), new Notes(match.id, kept)];
  const board = new Board({ root, match, own, main, questions, notes, mount, game });
  const query = new URLSearchParams(location.search);
  const viewpoint = query.get("as") ?? "";
  if (Object.hasOwn(match.seats, viewpoint) && "secrets" in root.dataset) {
    board.viewpoint = Number(viewpoint);
  }
  await followAddress(board);

  guardDoubleTaps();
  keepKeysForGame();
  rescueFocus();
  for (const part of [heading, steps, moveList, comment, advice, odds, menu, playOn]) part(board);
  const startReview = review(board);
  board.emit("shown");
  root.ariaBusy = "false";
  addEventListener("hashchange", () => followAddress(board));
  if (query.has("review")) {
    board.open("review");
    if (own.length === 1) startReview(own[0]);
  }
  for (const path of notes.ends()) await board.find(path).catch((error) => toast(reasonOf(error)));
}

open().catch((error) => {
  root.querySelector('[data-slot="status"]')?.replaceChildren();
  showConnection(root, { state: "closed", message: reasonOf(error) });
});
