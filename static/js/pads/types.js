/** The shapes that gamepad input works with. */

/**
 * A button or one way of an axis: "b0", "a1-", "a1+", or a hat switch's "hat-up".
 * @typedef {string} Input
 */

/**
 * What is read of the browser's `Gamepad`.
 * @typedef {Pick<Gamepad, "index" | "id" | "mapping" | "axes">
 *   & {buttons: readonly {pressed: boolean}[]}} PadState
 */

/**
 * @typedef {object} Pad
 * @property {string} key Tells it from every other pad, even one of the same model.
 * @property {string} model The name that it reports.
 * @property {boolean} standard Its buttons and axes are numbered as the Gamepad API recommends.
 * @property {Set<Input>} held Those that were pressed while the page listened, and still are.
 */

/**
 * Something that a pad can do in a game.
 * @typedef {object} Command
 * @property {string} name
 * @property {string} label
 * @property {Input[]} inputs Its defaults. The first is the one that is shown.
 */

/**
 * @typedef {object} Press
 * @property {string} command One of the game's, or "up", "down", "left" or "right".
 * @property {boolean} repeat A direction is being held.
 * @property {Set<string>} held Every command that the pad is holding.
 */

/**
 * What a game offers to be played by pad.
 * @typedef {object} PadControls
 * @property {Command[]} commands Besides the four directions.
 * @property {number} stepMs The time between two steps while a direction is held.
 * @property {(seat: number, press: Press) => void} press
 * @property {(seats: number[]) => void} [seated] Told which seats have a pad, when that changes.
 */

/**
 * What a pad does on the page around the board, which is a match's or a lesson's.
 * @typedef {object} PadPage
 * @property {string} startLabel What Start does there.
 * @property {(legend: HTMLElement, select: boolean) => void} showLegend `select` brings it to the front.
 * @property {(command: string, startName: string) => boolean} obey Has the first say on a press that
 *   is no direction, and tells whether it used it. `startName` is Start's button on that pad.
 * @property {() => void} [join] Asks for a seat.
 * @property {() => void} [pause] Called when a player cannot go on.
 */

export {};
