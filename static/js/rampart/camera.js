/** Which part of the map is on show. A small screen zooms in on the area that the phase needs. */

import { clamp } from "../shell/numbers.js";
import { areaOf, areaRound, HEIGHT, targetTiles, tilesOf, WHOLE_MAP, WIDTH } from "./board.js";

/** @import { Area, Point, State } from "./types.js" */

/**
 * The size of a tile, and where the map's corner lies, in CSS pixels.
 * @typedef {{cell: number, left: number, top: number}} Viewport
 * @typedef {{width: number, height: number, ratio: number}} Screen
 */

/** Tiles smaller than this are too hard to hit with a finger. */
const SMALL_CELL = 13;
const GLIDE_MS = 450;

/** Fits an area on a screen, with each tile a whole number of device pixels. @param {Area} area @param {Screen} screen @returns {Viewport} */
export function frameArea(area, { width, height, ratio }) {
  const fit = Math.min(width / area.width, height / area.height);
  const cell = Math.max(Math.floor(fit * ratio), 1) / ratio;
  /** @param {number} room @param {number} centre @param {number} tiles */
  const offset = (room, centre, tiles) => {
    const spare = room - tiles * cell;
    const wanted = spare >= 0 ? spare / 2 : clamp(room / 2 - centre * cell, spare, 0);
    return Math.round(wanted * ratio) / ratio;
  };
  const left = offset(width, area.x + area.width / 2, WIDTH);
  return { cell, left, top: offset(height, area.y + area.height / 2, HEIGHT) };
}

/** Whether one finger plays here, on tiles that are small and could be larger. @param {State} state @param {Screen} screen */
export function canZoom({ view, hands, pointerSeat }, screen) {
  if (hands.size !== 1 || hands.get(pointerSeat)?.device !== "touch") return false;
  const { cell } = frameArea(WHOLE_MAP, screen);
  return cell < SMALL_CELL && frameArea(areaOf(view, [pointerSeat]), screen).cell > cell;
}

/**
 * The area that the one player at this screen needs now. It always holds their own walls: it is
 * their bank, or in a battle everything that can be hit, on every bank and at sea.
 * @param {Pick<State, "view" | "pointerSeat" | "wholeMap">} state @returns {Area}
 */
export function areaOfInterest({ view, pointerSeat: seat, wholeMap }) {
  if (wholeMap || view.players[seat].out) return WHOLE_MAP;
  if (view.phase.kind !== "battle") return areaOf(view, [seat]);
  const tiles = [...targetTiles(view), ...(view.fleet ? tilesOf(view, [-1]) : [])];
  if (!tiles.length) return WHOLE_MAP;
  const { x, y, width, height } = areaRound(tiles);
  const [left, top] = [Math.max(x - 1, 0), Math.max(y - 1, 0)];
  const [right, bottom] = [Math.min(x + width + 1, WIDTH), Math.min(y + height + 1, HEIGHT)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export class Camera {
  /** @type {Viewport} What is on show. */
  viewport = { cell: 1, left: 0, top: 0 };
  /** @type {Viewport} Where it is gliding to. */
  goal = this.viewport;
  /**
   * The device pixels to a tile at which pictures are painted. Where the camera zooms, it is that of
   * the closest view so far, so that a zoom scales the pictures and repaints none.
   */
  pixels = 1;
  #from = this.viewport;
  #area = WHOLE_MAP;
  #since = -Infinity;
  #screen = "";
  #subject = "";

  /**
   * Moves on to a time, and tells whether it has further to go.
   * @param {State} state @param {Screen} screen @param {number} now @param {boolean} glide
   */
  advance(state, screen, now, glide) {
    const size = `${screen.width} ${screen.height} ${screen.ratio}`;
    const devices = [...state.hands.values()].map((hand) => hand.device);
    const subject = `${size} ${state.view.phase.number} ${state.wholeMap} ${devices}`;
    if (subject !== this.#subject) {
      // A lesson ends with no result, and its last picture stays to be looked at.
      const { status, result } = state.frame.match;
      const zooms = canZoom(state, screen);
      if (status !== "finished" || result) this.#area = zooms ? areaOfInterest(state) : WHOLE_MAP;
      const goal = frameArea(this.#area, screen);
      this.pixels = Math.max(Math.round(goal.cell * screen.ratio), zooms ? this.pixels : 1);
      const moves = JSON.stringify(goal) !== JSON.stringify(this.viewport);
      this.#since = moves && glide && size === this.#screen ? now : -Infinity;
      [this.#from, this.goal, this.#screen, this.#subject] = [this.viewport, goal, size, subject];
    }
    const rest = (1 - Math.min((now - this.#since) / GLIDE_MS, 1)) ** 3;
    const mix = (/** @type {keyof Viewport} */ key) =>
      this.goal[key] + (this.#from[key] - this.goal[key]) * rest;
    this.viewport = { cell: mix("cell"), left: mix("left"), top: mix("top") };
    return rest > 0;
  }

  /** The part of the map that is on the screen. @param {Screen} screen @returns {Area} */
  seen({ width, height }) {
    const [first, last] = [this.toMap({ x: 0, y: 0 }), this.toMap({ x: width, y: height })];
    const [x, y] = [Math.max(first.x, 0), Math.max(first.y, 0)];
    return { x, y, width: Math.min(last.x, WIDTH) - x, height: Math.min(last.y, HEIGHT) - y };
  }

  /** The place on the map under a place on the screen. @param {Point} pixel @returns {Point} */
  toMap({ x, y }) {
    const { cell, left, top } = this.viewport;
    return { x: (x - left) / cell, y: (y - top) / cell };
  }
}
