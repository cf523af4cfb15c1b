/**
 * A game as `GET games` describes it, with the address of its cover.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} cover
 * @property {{name: string, title: string, description: string, options: Record<string, unknown>}[]} presets
 * @property {Record<string, any>} options_schema
 * @property {string[]} bots
 * @property {boolean} realtime
 * @property {boolean} shared_screen
 * @property {boolean} has_setup
 * @property {string[]} option_files
 */

/** @typedef {{base?: number, increment?: number, setup?: number, days?: number}} Clock */

/**
 * A match in a list.
 * @typedef {object} Row
 * @property {string} id
 * @property {string} game
 * @property {string} rules The preset's title, marked if its options were changed.
 * @property {"waiting" | "playing"} status
 * @property {Clock | null} clock
 * @property {boolean} listed
 * @property {{side: string, name: string}[]} seats An open seat's name is empty.
 */

/** @typedef {{open: Row[], live: Row[], yours: Row[]}} Lists */

export {};
