/** The cannons on the board: which way each one faces, and its recoil. */

import { clamp } from "../shell/numbers.js";
import { paintCover, paintGun, paintPips, paintPlatform, paintWreck } from "./art/cannons.js";
import { paletteOf } from "./art/palette.js";
import { at, noise, TURN } from "./art/shapes.js";
import { paintPlume } from "./art/smoke.js";
import { CANNON_STRENGTH, firerOf, HEIGHT, middle, WIDTH } from "./board.js";

/** @import { Ctx } from "./art/shapes.js" */
/** @import { Drawing, Figure, Moment } from "./scene.js" */
/** @import { Cannon, Point } from "./types.js" */

/** A gun is painted facing this many ways. */
const FACINGS = 32;
/** Radians a tick. A gun that has just fired swings round at once. */
const TURNING_SPEED = 0.22;
const RECOIL_TICKS = 9;

/** @param {Point} from @param {Point} to */
function bearing(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** A predicted cannon gets a new id when it is confirmed, so guns are known by their place. @param {Point} corner */
const placeOf = ({ x, y }) => `${x},${y}`;

export class Guns {
  /** @type {Map<string, {angle: number, goal: number, recoil: number}>} */
  #poses = new Map();
  #tick = 0;

  /** Moves on to a moment, and tells whether any gun has further to turn. @param {Moment} moment */
  turn({ view, tick, balls, aim, still }) {
    const most = still ? TURN : Math.abs(tick - this.#tick) * TURNING_SPEED;
    const shots = new Map(balls.map((ball) => [String(ball.from), ball]));
    const poses = new Map();
    let turning = false;
    for (const cannon of Object.values(view.cannons)) {
      const [place, centre] = [placeOf(cannon), middle(cannon)];
      const inwards = bearing(centre, { x: WIDTH / 2, y: HEIGHT / 2 });
      let { angle, goal } = this.#poses.get(place) ?? { angle: inwards, goal: inwards };
      const [shot, pointed] = [shots.get(place), aim(firerOf(cannon))];
      const since = shot ? (tick - shot.launch) / RECOIL_TICKS : 1;
      if (shot && since < 1) {
        angle = goal = bearing(centre, { x: shot.to[0] + 0.5, y: shot.to[1] + 0.5 });
      } else if (pointed) goal = bearing(centre, pointed);
      const rest = Math.atan2(Math.sin(goal - angle), Math.cos(goal - angle));
      turning ||= Math.abs(rest) > most;
      const recoil = still ? 0 : clamp(Math.min(since * 8, (1 - since) * 1.15), 0, 1);
      poses.set(place, { angle: angle + clamp(rest, -most, most), goal, recoil });
    }
    [this.#poses, this.#tick] = [poses, tick];
    return turning;
  }

  /** @param {Drawing} drawing @returns {Figure[]} */
  figures(drawing) {
    return Object.values(drawing.view.cannons).map((cannon) => ({
      foot: cannon.y + (cannon.size ?? 2) - 0.1,
      paint: () => this.#paint(drawing, cannon),
    }));
  }

  /** @param {Drawing} drawing @param {Cannon} cannon */
  #paint({ ctx, sprites, seconds }, cannon) {
    const { hp, armed, size = 2 } = cannon;
    const [centre, scale, seat] = [middle(cannon), size / 2, firerOf(cannon)];
    const hits = CANNON_STRENGTH - hp;
    /** @param {Point} place @param {string} key @param {number} reach @param {(blank: Ctx) => void} paint */
    const stamp = (place, key, reach, paint) =>
      sprites.draw(ctx, place, `${key} ${size}`, reach * scale, (blank) =>
        at(blank, 0, 0, () => paint(blank), scale),
      );
    if (!hp) {
      stamp(centre, "wreck", 1, paintWreck);
      return;
    }
    stamp(centre, `platform ${seat} ${hits}`, 1.1, (blank) =>
      paintPlatform(blank, paletteOf(seat), hits),
    );
    if (armed) {
      const { angle = 0, recoil = 0 } = this.#poses.get(placeOf(cannon)) ?? {};
      const facing = ((Math.round((angle / TURN) * FACINGS) % FACINGS) + FACINGS) % FACINGS;
      const back = recoil * 0.32 * scale;
      const place = { x: centre.x - Math.cos(angle) * back, y: centre.y - Math.sin(angle) * back };
      stamp(place, `gun ${facing}`, 1.35, (blank) =>
        paintGun(blank, (facing * TURN) / FACINGS, size > 2),
      );
    } else stamp(centre, "cover", 1, paintCover);
    if (!hits) return;
    at(ctx, centre.x, centre.y, () => {
      if (hits > 1) paintPlume(ctx, seconds + noise(centre.x, centre.y) * 9, hits * 0.2);
      paintPips(ctx, hp, CANNON_STRENGTH, scale - 0.18);
    });
  }
}
