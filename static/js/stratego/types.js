/** The shapes that the Stratego page works with. The view and events are the server's. */

/**
 * @typedef {{seat: number, rank?: string, moved?: boolean, known?: boolean}} Piece
 * @typedef {Record<string, Piece>} Board By square, such as "E4".
 * @typedef {Record<string, string>} Draft A setup: the rank on each square.
 * @typedef {Record<string, number>} Army How many there are of each rank.
 * @typedef {{x: number, y: number}} Point In squares, from the top left of the board as shown.
 * @typedef {{attacker: string, defender: string, result: "attacker" | "defender" | "both"}} Fight
 * @typedef {{seat: number, from: string, to: string, scout?: boolean, fight?: Fight}} Move
 */

/**
 * @typedef {object} View
 * @property {"setup" | "battle" | "over"} phase
 * @property {Army} army
 * @property {string[]} lakes
 * @property {Board} board
 * @property {boolean[]} ready
 * @property {number[]} placed
 * @property {number} [turn]
 * @property {number} moves
 * @property {{from: string, to: string}} [last]
 * @property {Record<string, Army>} captured What each seat has lost.
 * @property {Record<string, string[]>} [legal] Only for the seat to move.
 * @property {number} [quiet] Moves since the last fight.
 */

/**
 * What the page knows and the person is doing, shared by input and drawing.
 * @typedef {object} State
 * @property {import("../shell/types.js").Frame<View> | null} frame
 * @property {Board} board What is on show: the view's board, with the local draft while arranging.
 * @property {number | null} seat The seat that this person plays now.
 * @property {"arrange" | "move" | "wait"} mode What a press on the board does.
 * @property {number} bottom The seat shown at the bottom.
 * @property {string | null} selected A square whose piece has been picked.
 * @property {string | null} held A rank picked from the tray.
 * @property {string | null} cursor The square under the mouse or the keyboard's cursor.
 * @property {boolean} keyboard The cursor is the keyboard's.
 * @property {{piece: Piece, from: string | null, at: Point} | null} drag
 * @property {import("./animation.js").Animation[]} animations
 * @property {boolean} dropped The move now being sent was dragged, so its piece need not slide.
 * @property {Record<string, string>} notes The guessed rank of the enemy on each square.
 * @property {{from: string, to: string} | null} hint The move that a bot suggests for this turn.
 * @property {import("../shell/types.js").Annotations} annotations
 */

export {};
