/**
 * @typedef {object} Message
 * @property {number} id
 * @property {string} room
 * @property {string} name
 * @property {boolean} guest
 * @property {number | null} seat
 * @property {string} text
 * @property {string} sent_at
 * @property {boolean} yours
 */

/**
 * What the match, the tournament or the room supplies.
 * @typedef {object} Owner
 * @property {string} path Of its chat in the API.
 * @property {object} target Names it in a block or a report.
 * @property {(room: string) => string} empty What an empty room says.
 * @property {() => string} [firstRoom] The room to write in until another is picked.
 * @property {(seat: number) => HTMLElement} [badge]
 * @property {() => import("./block-report-dialog.js").Person[]} [people] Whom the menu offers.
 * @property {(message: Message, inSight: boolean) => void} [heard] Someone else has written.
 * @property {() => void} [seen] The messages have come into sight.
 */

export {};
