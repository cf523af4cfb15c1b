/** Which of one pad's inputs gives which command. Changes are remembered for that pad and game. */

import { pgettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";

/** @import { Command, Input, Pad } from "./types.js" */

/**
 * The first stick, and the direction pad. Other layouts report that as a hat or as two more axes.
 * @param {Pad} pad @returns {Command[]}
 */
function directions({ standard }) {
  return [
    ["up", pgettext("direction", "Up"), "a1-", "b12", "a7-"],
    ["down", pgettext("direction", "Down"), "a1+", "b13", "a7+"],
    ["left", pgettext("direction", "Left"), "a0-", "b14", "a6-"],
    ["right", pgettext("direction", "Right"), "a0+", "b15", "a6+"],
  ].map(([name, label, stick, button, axis]) => ({
    name,
    label,
    inputs: standard ? [stick, button] : [stick, axis, `hat-${name}`],
  }));
}

export class Bindings {
  /** @type {Command[]} */
  commands;
  /** @type {Record<string, Input[]>} By command. */
  #inputs;
  #pref;

  /** @param {string} game @param {Pad} pad @param {Command[]} commands */
  constructor(game, pad, commands) {
    this.commands = [...directions(pad), ...commands];
    this.#pref = `pads.${game}.${pad.key}`;
    this.#inputs = { ...this.#defaults(), ...getPref(this.#pref, {}) };
  }

  #defaults() {
    return Object.fromEntries(this.commands.map(({ name, inputs }) => [name, inputs]));
  }

  /** @param {Input} input */
  commandOf(input) {
    return this.commands.find(({ name }) => this.#inputs[name].includes(input))?.name;
  }

  /** The input that is shown for a command. @param {string} command */
  inputOf(command) {
    return this.#inputs[command][0];
  }

  /** @param {Pad} pad */
  heldCommands({ held }) {
    return new Set([...held].flatMap((input) => this.commandOf(input) ?? []));
  }

  /** An input that is in use changes places with the old one. @param {string} command @param {Input} input */
  bind(command, input) {
    const old = this.inputOf(command);
    const swap = (/** @type {Input} */ each) => ({ [input]: old, [old]: input })[each] ?? each;
    for (const { name } of this.commands) this.#inputs[name] = this.#inputs[name].map(swap);
    setPref(this.#pref, this.#inputs);
  }

  reset() {
    this.#inputs = this.#defaults();
    setPref(this.#pref, {});
  }
}
