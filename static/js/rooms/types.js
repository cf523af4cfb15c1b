/** A room, as lobby/rooms/schemas.py describes it. */

/**
 * @typedef {object} Member
 * @property {number} id
 * @property {string} name
 * @property {boolean} guest
 * @property {boolean} host
 * @property {boolean} creator
 * @property {boolean} away
 * @property {boolean} sitting_out
 * @property {boolean} may_take_over
 */

/** @typedef {{side: string, team: number, member?: number, bot?: string}} Seat */

/**
 * @typedef {object} NextMatch
 * @property {string} game
 * @property {string} title
 * @property {string} preset
 * @property {string} rules
 * @property {Record<string, unknown>} options
 * @property {import("../lobby/types.js").Clock} [clock]
 * @property {Seat[]} seats
 * @property {string} [obstacle] Why it cannot start yet.
 */

/**
 * @typedef {{member: number, name: string, guest: boolean, rank: number, points: number, played: number}} ScoreRow
 * @typedef {{match: string, game: string, title: string, seats: {name: string, result: string}[]}} Result
 */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} title
 * @property {Member[]} members
 * @property {NextMatch} [next]
 * @property {string} [match] The match in play.
 * @property {ScoreRow[]} score
 * @property {Result[]} results
 */

/** @typedef {{room: Room, own?: Member}} State `own` is this person, if they are in the room. */

export {};
