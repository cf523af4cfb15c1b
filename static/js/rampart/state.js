/** The page's state, and what each seat played here can do at this moment. */

import { clamp } from "../shell/numbers.js";
import {
  allied,
  castlesOf,
  footprint,
  HEIGHT,
  middle,
  nearest,
  obstacle,
  pieceTiles,
  shipAt,
  TICK_MS,
  WIDTH,
  weaponSites,
} from "./board.js";
import { heldWeapon } from "./weapons.js";

/** @import { Cursor, Point, State, Tile, View } from "./types.js" */

/** @param {State["frame"]} frame @param {State["clock"]} clock @returns {State} */
export function createState(frame, clock) {
  return {
    frame,
    view: frame.view,
    clock,
    hands: new Map(),
    cursors: new Map(),
    pointerSeat: frame.seats.at(-1) ?? 0,
    padSeats: [],
    launches: new Map(),
    effects: [],
    breaches: [],
    wholeMap: false,
  };
}

/** Takes a frame, and gives each seat played here a `Hand`: its cursor and device. @param {State} state @param {State["frame"]} frame */
export function takeFrame(state, frame) {
  const { hands, cursors } = state;
  const newPhase = frame.view.phase.number !== state.view.phase.number;
  Object.assign(state, { frame, view: frame.view });
  state.clock.follow(frame);
  for (const seat of cursors.keys()) {
    if (frame.jump || frame.match.result || !frame.match.seats[seat].online) cursors.delete(seat);
  }
  if (!frame.interactive) hands.clear();
  for (const seat of frame.interactive ? frame.seats : []) {
    const hand = hands.get(seat);
    if (hand && !newPhase) continue;
    const device = hand?.device ?? (matchMedia("(pointer: coarse)").matches ? "touch" : "keys");
    const { x, y } = hand?.device === "mouse" ? hand : startingPoint(state, seat);
    hands.set(seat, { x, y, rotation: 0, device });
  }
  if (!hands.has(state.pointerSeat)) state.pointerSeat = frame.seats.at(-1) ?? 0;
}

/** Whether a seat has something to place or fire in this phase. @param {View} view @param {number} seat */
export function hasTask({ players, phase }, seat) {
  const { out, done } = players[seat];
  return !out && !(done && (phase.kind === "choose" || phase.kind === "cannons"));
}

/** The phase's seconds left. For a player, less the time that an order takes to arrive. @param {State} state */
export function secondsLeft({ view: { phase }, clock, frame }) {
  const tick = frame.interactive ? clock.arrival() : clock.now();
  return (clamp(phase.ends - tick, 0, phase.ends - phase.starts) * TICK_MS) / 1000;
}

/** Whether an order would be in time. @param {State} state */
export function isOpen(state) {
  const { frame, clock, view } = state;
  return frame.rate > 0 && clock.now() >= view.phase.starts && secondsLeft(state) > 0;
}

/** The id of the castle that a seat would choose now. @param {State} state @param {number} seat */
export function markedCastle({ view, hands }, seat) {
  const hand = hands.get(seat);
  return (hand && nearest(castlesOf(view, seat), hand)?.id) ?? view.players[seat].home;
}

/** The tile under a point. @param {Point} point @returns {Tile} */
export function tileAt({ x, y }) {
  return [clamp(Math.floor(x), 0, WIDTH - 1), clamp(Math.floor(y), 0, HEIGHT - 1)];
}

/**
 * The weapon or piece that a cursor holds: the tiles it would cover, and what is in the way of each.
 * `x` and `y` are the tile that an order names, and `pointed` the one that a signal names.
 * @param {View} view @param {number} seat @param {Cursor} cursor
 */
export function ghostOf(view, seat, cursor) {
  const weapon = view.phase.kind === "cannons" ? heldWeapon(view, seat, cursor) : undefined;
  const size = weapon?.size ?? 1;
  const pointed = tileAt(size % 2 ? cursor : { x: cursor.x - 0.5, y: cursor.y - 0.5 });
  const [x, y] = pointed.map((place) => place - ((size - 1) >> 1));
  const squares = view.shapes[view.players[seat].pieces[0]] ?? [];
  const tiles = weapon ? footprint({ x, y, size }) : pieceTiles(squares, cursor.rotation, x, y);
  const obstacles = tiles.map((tile) => obstacle(view, seat, tile, Boolean(weapon)));
  return { x, y, pointed, weapon, tiles, obstacles };
}

/** Where to point so that a weapon fits, as near to a place as can be. @param {View} view @param {number} seat @param {number} size @param {Point} near */
export function siteNear(view, seat, size, near) {
  const site = nearest(weaponSites(view, seat, size), near);
  return site && { x: Math.ceil(site.x) - 0.5, y: Math.ceil(site.y) - 0.5 };
}

/**
 * Where a cursor that is not a mouse's should start a phase, to save it a long journey.
 * @param {State} state @param {number} seat @returns {Point}
 */
export function startingPoint({ view, breaches, clock }, seat) {
  const homeOf = (/** @type {number} */ side) =>
    middle(view.castles[view.players[side].home] ?? castlesOf(view, side)[0]);
  const home = homeOf(seat);
  if (view.phase.kind === "cannons") return siteNear(view, seat, 2, home) ?? home;
  if (view.phase.kind === "battle") {
    const ships = Object.values(view.ships ?? {}).map((ship) => middle(shipAt(ship, clock.now())));
    const walls = Object.entries(view.players)
      .filter(([side, player]) => !allied(view, seat, Number(side)) && !player.out)
      .map(([side]) => homeOf(Number(side)))
      .map(({ x, y }) => ({ x: x + (x > home.x ? -3.5 : 3.5), y }));
    return nearest([...ships, ...walls], home) ?? home;
  }
  const holes = breaches.filter((tile) => !obstacle(view, seat, tile));
  return (
    nearest(
      holes.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 })),
      home,
    ) ?? home
  );
}
