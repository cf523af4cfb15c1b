/**
 * A game as `GET games` describes it, with the address of its cover.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} cover
 * @property {{name: string, title: string, description: string, options: Record<string, unknown>, sides: string[]}[]} presets
 * @property {Record<string, any>} options_schema
 * @property {string[]} bots
 * @property {boolean} realtime
 * @property {boolean} shared_screen
 * @property {boolean} hand_over
 * @property {boolean} has_setup
 * @property {string[]} option_files
 * @property {boolean} has_maps
 */

/** @typedef {{base?: number, increment?: number, delay?: number, setup?: number, days?: number}} Clock */

/**
 * A match in a list.
 * @typedef {object} Row
 * @property {string} id
 * @property {string} game
 * @property {string} rules The preset's title, marked if its options were changed.
 * @property {"waiting" | "playing"} status
 * @property {Clock | null} clock
 * @property {boolean} listed
 * @property {boolean} rated
 * @property {"full" | "fair" | "none"} spectators
 * @property {boolean} shows_secrets Spectators see what the players hide from each other.
 * @property {{side: string, name: string, guest: boolean}[]} seats An open seat's name is empty.
 * @property {number[]} [your_seats] This and the rest are only in one's own lists.
 * @property {boolean} [your_turn]
 * @property {boolean} [present] This person has the match open.
 * @property {string | null} [due_at]
 * @property {number | null} [kept_for_you] The seat that this person is invited to take.
 * @property {string[]} [invited] Whom its open seats are kept for.
 */

/** @typedef {{id: number, match: string, game: string, message: string}} Notice */

/** @typedef {{handle: string, name: string, bot: boolean, guest: boolean}} Person */

/**
 * @typedef {object} Lists
 * @property {Row[]} open
 * @property {Row[]} live
 * @property {string | null} featured The id of one of the live matches.
 * @property {Person[]} online
 * @property {Row[]} yours
 * @property {Row[]} challenges
 * @property {Notice[]} notices
 * @property {{seconds: number, message: string} | null} wait Before they can play a stranger.
 */

export {};
