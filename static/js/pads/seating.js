/** Which pad plays which of the seats that are held at this screen. */

import { getPref, setPref } from "../site/prefs.js";

/** @import { Pad } from "./types.js" */

/** A lone player's pad gives way to another once it has been silent for this long. */
const SILENT_MS = 3000;
const PREF = "pads.seats";

export class PadSeating {
  /** @type {Map<number, Pad>} By seat. */
  pads = new Map();
  /** @type {Map<number, string>} The model of each seat's pad that was unplugged. */
  #unplugged = new Map();
  /** @type {WeakMap<Pad, number>} */
  #heardAt = new WeakMap();

  /** @param {Pad} pad */
  seatOf(pad) {
    return [...this.pads].find(([, seated]) => seated === pad)?.[0];
  }

  /** @param {Pad} pad @param {number} now */
  hear(pad, now) {
    this.#heardAt.set(pad, now);
  }

  /**
   * Seats a pad where it sat last, in this match or the one before, or else in the first free seat.
   * @param {Pad} pad @param {number[]} seats @param {number} now
   */
  take(pad, seats, now) {
    const free = seats.filter((seat) => this.#isFree(seat, seats.length === 1, now));
    const last = this.#lastSeats()[pad.key];
    const vacated = free.filter((seat) => this.#unplugged.get(seat) === pad.model);
    const choices = vacated.length ? vacated : free;
    return this.#sit(pad, choices.includes(last) ? last : choices.at(0));
  }

  /** Moves on to the next free seat, so that a pad can leave one to the keyboard. @param {Pad} pad @param {number[]} seats */
  moveOn(pad, seats) {
    const from = this.seatOf(pad) ?? -1;
    const free = seats.filter((seat) => !this.pads.has(seat));
    if (free.length) this.pads.delete(from);
    return this.#sit(pad, free.find((seat) => seat > from) ?? free.at(0));
  }

  /** Returns the seat that it had. @param {Pad} pad */
  unplug(pad) {
    const seat = this.seatOf(pad);
    if (seat === undefined) return undefined;
    this.pads.delete(seat);
    this.#unplugged.set(seat, pad.model);
    return seat;
  }

  /** Drops the seats that are no longer held here. @param {number[]} seats */
  keepOnly(seats) {
    for (const seat of this.pads.keys()) if (!seats.includes(seat)) this.pads.delete(seat);
  }

  /** @param {number} seat @param {boolean} alone @param {number} now */
  #isFree(seat, alone, now) {
    const pad = this.pads.get(seat);
    return !pad || (alone && now - (this.#heardAt.get(pad) ?? 0) > SILENT_MS);
  }

  /** @param {Pad} pad @param {number | undefined} seat */
  #sit(pad, seat) {
    if (seat === undefined) return undefined;
    this.pads.set(seat, pad);
    this.#unplugged.delete(seat);
    setPref(PREF, { ...this.#lastSeats(), [pad.key]: seat });
    return seat;
  }

  /** @returns {Record<string, number>} By a pad's key. */
  #lastSeats() {
    return getPref(PREF, {});
  }
}
