/** The shapes that the Rampart page works with. The view is the server's: see docs/rampart.md. */

/**
 * @typedef {[x: number, y: number]} Tile
 * @typedef {{x: number, y: number}} Point In tiles, from the map's top left corner.
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {"choose" | "cannons" | "battle" | "build"} PhaseKind
 * @typedef {{number: number, kind: PhaseKind, round: number, starts: number, ends: number}} Phase
 * @typedef {Point & {seat: number, enclosed: boolean, wrecked: boolean}} Castle
 * @typedef {Point & {size?: number}} Block By its top left tile. It is 2x2 unless it has a size.
 * @typedef {Block & {seat: number, hp: number, armed: boolean, captor?: number, balloon?: Tile}} Cannon
 * @typedef {"cannon" | "big_gun" | "balloon"} WeaponKind
 * @typedef {{kind: WeaponKind, size: number, cost: number}} Weapon
 * @typedef {{seat: number, gun: number, from: Tile, to: Tile, launch: number, lands: number, size?: number}} Ball
 * @typedef {Point & {kind: string, hp: number, shore: number, since: number, until: number}} Ship
 */

/**
 * @typedef {object} Player
 * @property {number} score
 * @property {number} lives
 * @property {boolean} out
 * @property {number} home
 * @property {boolean} done
 * @property {number} to_place
 * @property {number} last_fired
 * @property {number} piece
 * @property {string[]} pieces
 */

/**
 * @typedef {object} View
 * @property {number} tick
 * @property {string[]} map
 * @property {Record<string, Tile[]>} shapes
 * @property {Phase} phase
 * @property {Record<string, string>} ground
 * @property {Record<string, Castle>} castles
 * @property {Record<string, Cannon>} cannons
 * @property {Record<string, Ball>} balls
 * @property {Record<string, Player>} players
 * @property {{level: number, levels: number, waiting: number}} [fleet]
 * @property {Record<string, Ship>} [ships]
 * @property {Record<string, Point>} [grunts]
 * @property {Record<string, number>} [fires]
 * @property {number[][]} [teams]
 * @property {Partial<Record<WeaponKind, {size: number, cost: number}>>} [weapons]
 * @property {Record<string, Point & {seat: number}>} [balloons]
 * @property {Record<string, boolean>} [houses]
 * @property {Record<string, Point & {seat: number, points: number}>} [bonuses]
 */

/**
 * An action that the server has yet to answer. A shot carries the ball that it should launch.
 * @typedef {{seat: number, action: import("../shell/types.js").Json, ball?: Ball}} Order
 */

/**
 * Where a player points, how their piece is turned, and which weapon they have picked.
 * @typedef {Point & {rotation: number, weapon?: WeaponKind}} Cursor
 * @typedef {Cursor & {device: "mouse" | "touch" | "keys"}} Hand
 */

/**
 * What the page knows and the people at it are doing, shared by input and drawing.
 * @typedef {object} State
 * @property {import("../shell/types.js").Frame<View>} frame
 * @property {View} view The server's view, with this page's unanswered orders carried out.
 * @property {import("./clock.js").Clock} clock
 * @property {Map<number, Hand>} hands For each seat played here.
 * @property {Map<number, Cursor>} cursors Those of the players at other screens.
 * @property {number} pointerSeat The seat that the mouse and touch play.
 * @property {number[]} padSeats Those that are played with a gamepad.
 * @property {Map<string, number>} launches The tick at which each own ball left, on this screen.
 * @property {import("./art/effects.js").Effect[]} effects
 * @property {Tile[]} breaches Where walls have been shot away this round.
 * @property {boolean} wholeMap A small screen was asked not to close in on one bank.
 */

export {};
