/** Questions about a view that the cursor must answer without waiting for the server. */

import { clamp } from "../shell/numbers.js";

/** @import { Area, Block, Cannon, Point, Ship, Tile, View } from "./types.js" */

export const WIDTH = 42;
export const HEIGHT = 30;
export const TICK_MS = 50;
export const CANNON_STRENGTH = 4;
/** A balloon reaches its cannon as the battle starts, and sets out this long before. */
export const BALLOON_TICKS = 34;
/** @type {Area} */
export const WHOLE_MAP = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const SHIP_SPEED = 0.035;

/** @type {Tile[]} */
export const TILES = Array.from({ length: WIDTH * HEIGHT }, (_, n) => [
  n % WIDTH,
  Math.floor(n / WIDTH),
]);

/** The seat whose land a tile is, or -1. @param {View} view @param {number} x @param {number} y */
export function ownerAt(view, x, y) {
  return "abcd".indexOf(view.map[y]?.[x] ?? "~");
}

/** Whether two seats are the same, or in one team. @param {View} view @param {number} seat @param {number} other */
export function allied({ teams }, seat, other) {
  return (teams?.find((team) => team.includes(seat)) ?? [seat]).includes(other);
}

/** The seat that fires a cannon: its owner, unless a balloon has taken it. @param {Cannon} cannon */
export function firerOf({ seat, captor }) {
  return captor ?? seat;
}

/** The tick by which the phase's banner is gone: early, if it would hide a balloon's flight. @param {View} view */
export function bannerEnd({ phase, cannons }) {
  return phase.starts - (Object.values(cannons).some((it) => it.balloon) ? BALLOON_TICKS : 0);
}

/** The tiles that a part of the view names by keys of the form "x,y". @param {object} [things] @returns {Point[]} */
export function tilesNamed(things = {}) {
  return Object.keys(things).map((place) => {
    const [x, y] = place.split(",").map(Number);
    return { x, y };
  });
}

/** The tiles of a castle or weapon. @param {Block} block @returns {Tile[]} */
export function footprint({ x, y, size = 2 }) {
  return Array.from({ length: size ** 2 }, (_, n) => [x + (n % size), y + Math.floor(n / size)]);
}

/** The middle of a castle, weapon or ship. @param {Block} block @returns {Point} */
export function middle({ x, y, size = 2 }) {
  return { x: x + size / 2, y: y + size / 2 };
}

/** The wall that a home castle is given. @param {Point} castle @returns {Tile[]} */
export function ringOf({ x, y }) {
  return TILES.filter(([a, b]) => Math.max(Math.abs(a - x - 0.5), Math.abs(b - y - 0.5)) === 3.5);
}

/** @param {Tile[]} squares @param {number} rotation Quarter turns anticlockwise. @param {number} x @param {number} y @returns {Tile[]} */
export function pieceTiles(squares, rotation, x, y) {
  return squares.map(([dx, dy]) => {
    for (let turn = 0; turn < rotation; turn++) [dx, dy] = [dy, -dx];
    return [x + dx, y + dy];
  });
}

/**
 * Why a seat may not build on a tile, as the server's refusal code, or "" if it may.
 * @param {View} view @param {number} seat @param {Tile} tile
 * @param {boolean} [inYard] As for a weapon, the tile must also be enclosed and have no house.
 */
export function obstacle(view, seat, [x, y], inYard = false) {
  if (ownerAt(view, x, y) !== seat) return "not_your_land";
  const covers = (/** @type {Block} */ block) =>
    x >= block.x && y >= block.y && Math.max(x - block.x, y - block.y) < (block.size ?? 2);
  const taken =
    view.ground[y][x] === "#" ||
    view.fires?.[`${x},${y}`] ||
    (inYard && view.houses?.[`${x},${y}`]) ||
    Object.values(view.balloons ?? {}).some(covers) ||
    Object.values(view.castles).some(covers) ||
    Object.values(view.cannons).some(covers) ||
    Object.values(view.grunts ?? {}).some((grunt) => grunt.x === x && grunt.y === y);
  if (taken) return "occupied";
  return inYard && view.ground[y][x] !== "+" ? "not_enclosed" : "";
}

/** @template {Point} T @param {T[]} points @param {Point} to @returns {T | undefined} */
export function nearest(points, to) {
  const distance = (/** @type {Point} */ { x, y }) => Math.hypot(x - to.x, y - to.y);
  return points.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The middles of a seat's castles. @param {View} view @param {number} seat */
export function castlesOf(view, seat) {
  return Object.entries(view.castles)
    .filter(([, castle]) => castle.seat === seat)
    .map(([id, castle]) => ({ ...castle, ...middle(castle), id: Number(id) }));
}

/**
 * The nearest of `points` that lies in a direction. Those within 45 degrees of it come first.
 * @template {Point} T @param {T[]} points @param {Point} from @param {number} dx @param {number} dy
 */
export function nearestToward(points, from, dx, dy) {
  const along = (/** @type {Point} */ { x, y }) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = (/** @type {Point} */ { x, y }) => Math.abs((x - from.x) * dy - (y - from.y) * dx);
  const ahead = points.filter((point) => along(point) > 0);
  const facing = ahead.filter((point) => along(point) >= aside(point));
  return nearest(facing.length ? facing : ahead, from);
}

/** The middles of the places where a seat's weapon fits. @param {View} view @param {number} seat @param {number} size */
export function weaponSites(view, seat, size) {
  return TILES.filter(([x, y]) => view.ground[y][x] === "+")
    .map(([x, y]) => ({ x, y, size }))
    .filter((corner) => footprint(corner).every((tile) => !obstacle(view, seat, tile, true)))
    .map(middle);
}

/** The ids of the cannons that can fire at a tick, the next one first. @param {View} view @param {number} seat @param {number} tick */
export function readyCannons(view, seat, tick) {
  const flying = Object.values(view.balls).filter(
    (ball) => ball.seat === seat && ball.lands > tick,
  );
  const ready = Object.entries(view.cannons)
    .filter(([, cannon]) => firerOf(cannon) === seat && cannon.armed && cannon.hp > 0)
    .map(([id]) => Number(id))
    .filter((id) => !flying.some((ball) => ball.gun === id));
  const last = view.players[seat].last_fired;
  return [...ready.filter((id) => id > last), ...ready.filter((id) => id <= last)];
}

/** @param {Block} gun @param {Tile} target */
export function flightTicks(gun, [x, y]) {
  const from = middle(gun);
  // Math.hypot can round a whole distance up, and so add a tick.
  return Math.max(8, Math.ceil(2 * Math.sqrt((x + 0.5 - from.x) ** 2 + (y + 0.5 - from.y) ** 2)));
}

/** A ship's top left corner at a tick. @param {Ship} ship @param {number} tick @returns {Point} */
export function shipAt({ x, y, shore, since, until }, tick) {
  return { x: Math.max(shore, x - SHIP_SPEED * (clamp(tick, since, until) - since)), y };
}

/** The ships of this level that are not yet sunk, afloat or still to come. @param {View} view */
export function shipsLeft({ fleet, ships }) {
  return (fleet?.waiting ?? 0) + Object.keys(ships ?? {}).length;
}

/** The tiles of the walls, cannons and grunts that stand on the map. @param {View} view @returns {Tile[]} */
export function targetTiles({ ground, cannons, grunts }) {
  const standing = Object.values(cannons).filter((cannon) => cannon.hp > 0);
  return [
    ...TILES.filter(([x, y]) => ground[y][x] === "#"),
    ...standing.flatMap(footprint),
    ...Object.values(grunts ?? {}).map(({ x, y }) => /** @type {Tile} */ ([x, y])),
  ];
}

/** The tiles of some owners, where -1 is the water's. @param {View} view @param {number[]} owners */
export function tilesOf(view, owners) {
  return TILES.filter(([x, y]) => owners.includes(ownerAt(view, x, y)));
}

/** The least area that holds the tiles of some owners. @param {View} view @param {number[]} owners */
export function areaOf(view, owners) {
  return areaRound(tilesOf(view, owners));
}

/** The least area that holds some tiles. @param {Tile[]} tiles @returns {Area} */
export function areaRound(tiles) {
  const [xs, ys] = [tiles.map(([x]) => x), tiles.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}
