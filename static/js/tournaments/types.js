// lobby/tournaments/schemas.py describes the fields. The socket leaves out those that are null.

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {string} name
 * @property {string} [account]
 * @property {string} [bot]
 * @property {number} seed
 * @property {number} [rating]
 * @property {number} rank
 * @property {number} points
 * @property {Record<string, number>} tie_breaks
 * @property {string} [ahead_by]
 * @property {string} state
 * @property {string[]} marks
 * @property {string} [match]
 */

/**
 * @typedef {object} Pairing
 * @property {number} id
 * @property {number} round
 * @property {number} board
 * @property {number} leg
 * @property {string} [match]
 * @property {string[]} players
 * @property {number[]} entrants
 * @property {string} [result]
 * @property {number[]} points
 * @property {boolean} corrected
 * @property {boolean} correctable
 */

/** @typedef {{entrants: (number | null)[], pairings: number[], winner: number | null}} Tie */

/**
 * @typedef {object} Facts
 * @property {string} id
 * @property {string} name
 * @property {string} [organiser]
 * @property {import("../lobby/types.js").Clock} [clock]
 * @property {boolean} rated
 * @property {"swiss" | "round_robin" | "knockout" | "arena"} format
 * @property {string} format_title
 * @property {"open" | "running" | "finished"} status
 * @property {{code: string, message: string}} [ending]
 * @property {number} players
 * @property {number} largest_field
 * @property {boolean} takes_entries
 * @property {number} fill_to
 * @property {string} [bot]
 * @property {number} round
 * @property {number} [planned_rounds]
 * @property {number} [minutes]
 * @property {string} [starts_at]
 * @property {string} [started_at]
 * @property {string} [closes_at]
 * @property {string} [held_until]
 * @property {string} [next_round_at]
 * @property {string[]} sides
 * @property {{name: string, title: string, description: string}[]} tie_breaks
 * @property {string[]} tie_break_notes
 * @property {string[]} rules
 * @property {string[]} warnings
 * @property {Record<number, Standing>} standings By id.
 * @property {Record<number, Pairing>} pairings By id.
 * @property {Tie[][]} [bracket]
 * @property {{at: string, message: string, note: string}[]} log
 */

/** @typedef {{organiser: boolean, may: string[], join_refusal: string | null}} Role */

/**
 * What comes with the page itself.
 * @typedef {object} Page
 * @property {string} id
 * @property {import("../lobby/types.js").Game} game
 * @property {string} rules
 * @property {Role} you
 * @property {boolean} may_play
 * @property {string | null} guest_name Null unless the visitor is a guest.
 * @property {number} most_bots
 */

/**
 * What every part of the page is drawn from.
 * @typedef {object} State
 * @property {Facts} facts
 * @property {Standing[]} rows Best first.
 * @property {Pairing[]} pairings By round and board.
 * @property {Standing} [own] The visitor's row.
 */

export {};
