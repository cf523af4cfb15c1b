/** The map being edited, with what can be undone and redone. */

import { sameSheet } from "./sheet.js";

/** @import { Sheet } from "./sheet.js" */

const MOST_STEPS = 200;

export class EditHistory {
  /** @type {Sheet[]} */
  #past = [];
  /** @type {Sheet[]} */
  #future = [];
  /** The map as of the last finished step. */
  #settled;
  #onChange;

  /**
   * @param {Sheet} sheet
   * @param {(finished: boolean) => void} onChange `finished` is false in the middle of a stroke.
   */
  constructor(sheet, onChange) {
    this.sheet = this.#settled = sheet;
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Shows part of a step, which `finish` keeps and `abandon` takes back. @param {Sheet} sheet */
  draw(sheet) {
    this.sheet = sheet;
    this.#onChange(false);
  }

  /** @param {Sheet} [sheet] */
  finish(sheet = this.sheet) {
    if (sameSheet(sheet, this.#settled)) return this.abandon();
    this.#past = [...this.#past, this.#settled].slice(-MOST_STEPS);
    this.#future = [];
    this.#settle(sheet);
  }

  abandon() {
    this.#settle(this.#settled);
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /** @param {Sheet[]} from @param {Sheet[]} to */
  #move(from, to) {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.#settled);
    this.#settle(sheet);
  }

  /** @param {Sheet} sheet */
  #settle(sheet) {
    this.sheet = this.#settled = sheet;
    this.#onChange(true);
  }
}
