/** The shapes that the analysis board works with. docs/analysis.md describes the server's. */

/** @import { GameEvent, Json } from "../shell/types.js" */

/**
 * @typedef {object} Move
 * @property {number} step The log entry that it is, or that its variation starts after.
 * @property {string} name As it is written in a path.
 * @property {number} seat
 * @property {number} number
 * @property {GameEvent[]} events The first has the fields of the move's action, and can stand for it.
 */

/**
 * @typedef {object} Position
 * @property {Record<string, Json>} views By audience. A game with no secrets has only `full`.
 * @property {number} [turn] Absent once the game is over.
 * @property {Json} [choices] The part of a view that only the side to move is sent.
 * @property {{winners: number[], reason: string}} [result]
 */

/**
 * @typedef {"good" | "inaccuracy" | "mistake" | "blunder"} Grade
 * @typedef {{kind: string, square: string}} Cause What is wrong with a move, in a game that can say.
 * @typedef {{loss: number, grade: Grade, cause?: Cause}} Verdict
 * @typedef {{choices: (Verdict & {action: Json})[], asked?: Verdict}} Advice
 * @typedef {{moves: number, grades: Record<string, Grade>, worst: (Required<Advice> & {step: number})[]}} Review
 */

/**
 * What `static/js/GAME/study.js` exports.
 * @typedef {object} GameStudy
 * @property {(action: Json, view: any) => string} nameMove It tells nothing that the view hides.
 * @property {(loss: number) => string} nameLoss
 * @property {(cause: Cause) => string} [nameCause] A sentence.
 * @property {(view: any) => string | undefined} [lastSquare] Where the last move ended.
 * @property {(chances: Record<string, number>, square: string, full: any, reveal: boolean) => HTMLElement} [drawOdds]
 *   The odds for the piece on a square. With `reveal`, it says what the `full` view has there.
 */

export {};
