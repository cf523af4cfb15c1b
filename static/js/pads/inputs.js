/** What is down on one pad, whatever its layout. */

/** @import { Input, PadState } from "./types.js" */

/** An axis counts from the first of these, and until it is back under the second. */
const [PUSHED, STILL_PUSHED] = [0.55, 0.4];
const CENTRED = 0.2;
/** An axis that stays centred for this long rests there, wherever it was when first seen. */
const SETTLE_MS = 400;
/** A hat switch is one axis that rests beyond this. From -1 to 1 it goes clockwise from up. */
const OUT_OF_RANGE = 1.1;
const HAT = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

class Axis {
  #name;
  /** -1 or 1 for one that rests at an end, as a trigger does. Otherwise 0. */
  #rest;
  #way = 0;
  #isHat = false;
  #centredSince = Infinity;

  /** @param {number} number @param {number} rest */
  constructor(number, rest) {
    this.#name = `a${number}`;
    this.#rest = Math.abs(rest) > STILL_PUSHED ? Math.sign(rest) : 0;
  }

  /** @param {number} value @param {number} now @returns {Input[]} */
  read(value, now) {
    const size = Math.abs(value);
    this.#isHat ||= size > OUT_OF_RANGE;
    if (this.#isHat) return hatInputs(value);
    this.#centredSince = size < CENTRED ? Math.min(this.#centredSince, now) : Infinity;
    if (now - this.#centredSince >= SETTLE_MS) this.#rest = 0;
    const way = Math.sign(value);
    this.#way = size > (way === this.#way ? STILL_PUSHED : PUSHED) ? way : 0;
    if (!this.#way || this.#way === this.#rest) return [];
    return [this.#name + (way < 0 ? "-" : "+")];
  }
}

/** @param {number} value @returns {Input[]} */
function hatInputs(value) {
  const place = ((value + 1) / 2) * (HAT.length - 1);
  const ways = Math.abs(place - Math.round(place)) < 0.2 && HAT[Math.round(place)];
  return ways ? ways.split(" ").map((way) => `hat-${way}`) : [];
}

/**
 * Returns a function that lists what is down. It keeps nothing of a `Gamepad`, since some browsers
 * change that object in place and others make a new one each time.
 * @param {PadState} first
 * @returns {(pad: PadState, now: number) => Input[]}
 */
export function inputReader(first) {
  const standard = first.mapping === "standard";
  const axes = first.axes.map((value, number) => new Axis(number, standard ? 0 : value));
  return (pad, now) => [
    ...pad.buttons.flatMap(({ pressed }, number) => (pressed ? [`b${number}`] : [])),
    ...axes.flatMap((axis, number) => axis.read(pad.axes[number] ?? 0, now)),
  ];
}
