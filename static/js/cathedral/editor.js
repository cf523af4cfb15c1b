/** The position editor's page. The server says what each position looks like, and whether it can arise. */

import { playOn } from "../forks/dialog.js";
import { guardDoubleTaps } from "../shell/double-tap-guard.js";
import { setText } from "../shell/widgets.js";
import { api } from "../site/http.js";
import { gettext } from "../site/i18n.js";
import { goAfter } from "../site/navigate.js";
import { toast } from "../site/toast.js";
import { createEditorBoard } from "./editor-board.js";
import { hashOf, positionIn } from "./position-link.js";
import { ghostOf } from "./state.js";
import { SIDES } from "./words.js";

/** @import { EditorView } from "./editor-board.js" */
/** @import { Position } from "./position-link.js" */
/** @typedef {{position: Position, view: EditorView, problem: {message: string} | null}} Checked */

const GAME = "cathedral";
/** @type {Position} */
const EMPTY = { pieces: [], turn: 0 };

/** @param {string} name */
const slot = (name) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`[data-slot="${name}"]`));

/** @param {Position} position @returns {Promise<Checked>} */
async function check(position) {
  /** @type {Omit<Checked, "position">} */
  const { view, problem } = await api("POST", "positions/check", { game: GAME, position });
  const pieces = Object.values(view.board).map(({ squares, ...piece }) => piece);
  return { position: { pieces, turn: position.turn }, view, problem };
}

/** The position in the address. A link that cannot be read is explained, and gives an empty town. */
async function readAddress() {
  const position = positionIn(location.hash);
  if (!position) toast(gettext("This link does not hold a position."));
  return check(position ?? EMPTY).catch((error) => {
    toast(error.message);
    return check(EMPTY);
  });
}

let current = await readAddress().catch((error) => {
  setText(slot("verdict"), error.message);
  throw error;
});
/** @type {Checked[]} */
const earlier = [];
/** @type {Promise<unknown>} Edits are made one at a time, each on the result of the last. */
let editing = Promise.resolve();

const board = createEditorBoard(
  slot("stage"),
  {
    add: (piece) => edit((now) => ({ ...now, pieces: [...now.pieces, piece] })),
    remove: ({ square }) =>
      edit((now) => ({ ...now, pieces: now.pieces.filter((piece) => piece.square !== square) })),
  },
  showControls,
);

/** @param {() => Promise<Checked | undefined>} next @returns {Promise<boolean>} */
function replace(next) {
  const done = editing.then(next).then(
    (checked) => {
      current = checked ?? current;
      history.replaceState(null, "", hashOf(current.position));
      board.show(current.view);
      return true;
    },
    (error) => {
      toast(error.message);
      showControls();
      return false;
    },
  );
  editing = done;
  return done;
}

/** @param {(position: Position) => Position} change */
function edit(change) {
  return replace(async () => {
    const checked = await check(change(current.position));
    earlier.push(current);
    return checked;
  });
}

function verdict() {
  if (current.problem) return current.problem.message;
  if (board.state.held) return gettext("Aim it at the town, and build.");
  if (!current.position.pieces.length) return gettext("Pick the Cathedral or a building to place.");
  return gettext("Ready to play. Press a building to move or remove it.");
}

function showControls() {
  const { state } = board;
  setText(slot("verdict"), verdict());
  slot("verdict").classList.toggle("problem", current.problem !== null);
  slot(`side-${state.seat}`).checked = true;
  slot("turn").value = String(current.position.turn);
  slot("rotate").disabled = slot("put-back").disabled = !state.held;
  slot("build").disabled = !ghostOf(state)?.fits;
  slot("undo").disabled = !earlier.length;
  slot("clear").disabled = !current.position.pieces.length;
  slot("play").disabled = slot("analyse").disabled = current.problem !== null;
}

async function play() {
  await editing;
  const { position } = current;
  playOn({
    route: "positions/play",
    start: { game: GAME, position },
    game: GAME,
    sides: SIDES,
    seat: position.turn,
    title: gettext("Play from this position"),
  });
}

function analyse() {
  goAfter(async () => {
    await editing;
    const { id, step } = await api("POST", "positions", { game: GAME, position: current.position });
    return `/matches/${id}/analysis#${step}`;
  }).catch((error) => toast(error.message));
}

const presses = {
  rotate: () => board.hand.rotate(1),
  "put-back": board.hand.drop,
  build: board.hand.build,
  undo: () => replace(async () => earlier.pop()),
  clear: () => edit(() => EMPTY),
  play,
  analyse,
};
for (const [name, press] of Object.entries(presses)) slot(name).addEventListener("click", press);
for (const seat of [0, 1]) slot(`side-${seat}`).onchange = () => board.showTray(seat);
slot("turn").onchange = () => {
  const turn = Number(slot("turn").value);
  edit((now) => ({ ...now, turn }));
};
addEventListener("hashchange", () => {
  const position = positionIn(location.hash);
  if (position) edit(() => position);
});

guardDoubleTaps();
slot("trays").append(...board.trays);
board.show(current.view);
slot("controls").disabled = false;
