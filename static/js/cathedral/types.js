/**
 * @typedef {[x: number, y: number]} Cell
 * @typedef {{building: string, facing: string, square: string}} Placement
 * @typedef {Placement & {seat?: number, squares: string[]}} Piece The Cathedral has no seat.
 * @typedef {Piece & {seat: number, move: number, notation: string, captured: Piece[],
 *   claimed: string[]}} PlaceEvent
 */

/**
 * As docs/cathedral.md describes it.
 * @typedef {object} View
 * @property {"cathedral" | "building" | "interval" | "over" | "editing"} phase
 *   Only the editor's page makes a view that is `editing`.
 * @property {number} game
 * @property {number} moves
 * @property {string} history
 * @property {Record<string, Record<string, Record<string, Cell[]>>>} shapes
 * @property {Record<string, Piece>} board
 * @property {string[][]} territory
 * @property {Record<string, Record<string, number>>} stock
 * @property {string[][]} fitting
 * @property {number[]} left
 * @property {number[]} scores
 * @property {string} [last]
 * @property {number} [turn]
 * @property {number[]} [filling]
 * @property {Record<string, Record<string, string[]>>} [legal]
 * @property {Placement[]} [fill]
 */

/**
 * @typedef {object} Animation
 * @property {"land" | "capture" | "claim"} kind
 * @property {Piece} piece
 * @property {string[]} squares
 * @property {number} start On the clock of `performance.now`.
 */

/**
 * @typedef {object} State
 * @property {import("../shell/types.js").Frame<View>} frame
 * @property {number | null} seat The side that this person builds for, now or next.
 * @property {boolean} myTurn
 * @property {{building: string, turns: number} | null} held
 * @property {Cell | null} aim Where the middle of the held building is.
 * @property {string | null} cursor The square that has the keyboard's focus.
 * @property {Piece | null} sent Built here, and not yet confirmed.
 * @property {string[]} hinted The squares of a suggested move.
 * @property {import("../shell/types.js").Mark[]} marks The analysis board's.
 * @property {Animation[]} animations
 */

export {};
