/** The page's state, and how a frame changes it. */

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Board} Board
 * @typedef {import("../shell/types.js").Frame<import("./types.js").View>} Frame
 */

/** @returns {State} */
export function createState() {
  return {
    frame: null,
    board: {},
    seat: null,
    mode: "wait",
    bottom: 0,
    selected: null,
    held: null,
    cursor: null,
    keyboard: false,
    drag: null,
    dropped: false,
    animations: [],
    notes: {},
    hint: null,
    annotations: { marks: [] },
  };
}

/**
 * A player may arrange before an opponent comes, although nothing can be sent yet.
 * @param {Frame} frame
 * @param {number | null} seat
 * @returns {State["mode"]}
 */
function modeOf({ view, match, interactive }, seat) {
  if (seat === null || !(interactive || match.status === "waiting")) return "wait";
  if (view.phase === "battle") return "move";
  return view.phase === "setup" && !view.ready[seat] ? "arrange" : "wait";
}

/**
 * @param {State} state
 * @param {Frame} frame
 */
export function takeFrame(state, frame) {
  const { audience, seats } = frame;
  const seat = seats.find((held) => held === audience) ?? seats[0] ?? null;
  const mode = modeOf(frame, seat);
  if (audience !== state.frame?.audience) {
    const home = frame.analysis?.home ?? seat ?? state.bottom;
    state.bottom = typeof audience === "number" ? audience : home;
  }
  if (mode !== state.mode || seat !== state.seat) state.selected = state.held = state.drag = null;
  if (frame.step !== state.frame?.step || mode !== "move") state.hint = null;
  Object.assign(state, { frame, seat, mode });
}

/**
 * A board with one seat's pieces replaced by its draft.
 * @param {Board} board
 * @param {import("./types.js").Draft} draft
 * @param {number} seat
 * @returns {Board}
 */
export function withDraft(board, draft, seat) {
  return Object.fromEntries([
    ...Object.entries(board).filter(([, piece]) => piece.seat !== seat),
    ...Object.entries(draft).map(([square, rank]) => [square, { seat, rank }]),
  ]);
}
