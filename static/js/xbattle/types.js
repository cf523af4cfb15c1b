/** XBattle's view, as docs/xbattle.md describes it, and what the page adds to it. */

/**
 * @typedef {object} Board
 * @property {"hex" | "square" | "diamond" | "triangle" | "octagon"} tiling
 * @property {number} width
 * @property {number} height
 * @property {[sideways: boolean, vertically: boolean]} wrap
 * @property {"flat" | "hills" | "forest"} relief
 * @property {number} top
 * @property {number} deepest
 * @property {number} capacity
 * @property {number[]} teams
 * @property {number} last_tick
 * @property {Record<string, number>} costs
 * @property {import("../shell/types.js").Json} [handicap] The options that are this seat's own.
 */

/** @typedef {{ticks: number[], land: number[][], troops: number[][]}} Chart */

/**
 * @typedef {object} View
 * @property {number} tick
 * @property {Board} board
 * @property {Record<string, number>} terrain
 * @property {Record<string, [growth: number, built: number]>} towns
 * @property {Record<string, number>} capitals
 * @property {Record<string, [seat: number, troops: number, vectors: number]>} cells
 * @property {Record<string, Record<string, number>>} battles
 * @property {Record<string, number>} reserves
 * @property {Record<string, {order: string, target?: number}>} standing
 * @property {Record<string, Record<string, [kind: string, sides: number]>>} marks
 * @property {Record<string, string>} [sight]
 * @property {Record<string, [land: number, troops: number, growth: number]>} table
 * @property {number[]} out
 * @property {{team: number, ends: number}} [dominance]
 * @property {Chart} [chart]
 */

/**
 * A point of the board.
 * @typedef {object} Spot
 * @property {number} cell
 * @property {number} side The nearest side.
 * @property {boolean} centre Too near the middle to mean a side.
 * @property {number | null} corner The other side, if the point is near a corner.
 */

/**
 * @typedef {object} Effect
 * @property {"gun" | "para" | "taken" | "refused"} kind
 * @property {number} cell
 * @property {number} [from]
 * @property {number} seat
 * @property {number} at When it began.
 */

/**
 * @typedef {object} State
 * @property {import("../shell/types.js").Json} options
 * @property {View} view
 * @property {import("./grid.js").Grid} grid
 * @property {import("./camera.js").Camera} camera
 * @property {import("./troop-tween.js").TroopTween} tween
 * @property {number | null} seat The seat that this person plays, or through whose eyes they look.
 * @property {boolean} canOrder Seated, live and still in the match.
 * @property {boolean} canPing They can order, and another person is their ally.
 * @property {boolean} opening Before the first update, when one's own cells are pointed out.
 * @property {boolean} inCountdown A countdown is running.
 * @property {string} tool What a click or tap does.
 * @property {number} tenths What the reserve tool holds back.
 * @property {boolean} keepOn Work is given as a standing order.
 * @property {boolean} numbers Every disc shows its count.
 * @property {Spot | null} hover
 * @property {number | null} touched The cell under a finger, or the last one that it looked at.
 * @property {number | null} cursor The keyboard's cell, while it is in use.
 * @property {number[] | null} route The chain being drawn.
 * @property {Set<number[]>} sent Chains that await their answer.
 * @property {{from: number, to: number} | null} area The rectangle being drawn.
 * @property {{type: string, cell: number, standing: boolean, reach: Set<number>} | null} shot
 *   A gun or a drop that awaits its target.
 * @property {Effect[]} effects
 * @property {{seat: number, cell: number, at: number}[]} pings Oldest first.
 */

export {};
