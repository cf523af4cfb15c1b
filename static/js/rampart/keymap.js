/** Which key does what, alone or with others at the keyboard. Changes are remembered. */

import { pgettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";

/**
 * @typedef {{code: string, name: string}} Key Its place on the keyboard, and what is printed on it.
 * @typedef {typeof COMMANDS[number]} Command
 * @typedef {Record<Command, Key>} KeySet
 */

export const COMMANDS = /** @type {const} */ (["up", "down", "left", "right", "act", "rotate"]);
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const ALONE = [[...ARROWS, "Space", "KeyR"]];
const TOGETHER = [
  ["KeyR", "KeyF", "KeyD", "KeyG", "KeyQ", "KeyA"],
  [...ARROWS, "KeyP", "BracketLeft"],
  ["KeyI", "KeyK", "KeyJ", "KeyL", "KeyN", "KeyM"],
  ["Digit6", "KeyY", "KeyT", "KeyU", "Digit9", "Digit0"],
];
/** @type {Record<string, string>} */
const NAMES = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  // Translators: What is printed on these two keys on your country's usual keyboard.
  BracketLeft: pgettext("the key to the right of P", "["),
  KeyY: pgettext("the key between T and U", "Y"),
};
/** @type {Record<string, string>} By the name that is stored, without its Left or Right. */
const WORDS = {
  Space: pgettext("key", "Space"),
  Enter: pgettext("key", "Enter"),
  Backspace: pgettext("key", "Backspace"),
  Shift: pgettext("key", "Shift"),
  Control: pgettext("key", "Ctrl"),
  CapsLock: pgettext("key", "Caps Lock"),
  Insert: pgettext("key", "Insert"),
  Delete: pgettext("key", "Delete"),
  Home: pgettext("key", "Home"),
  End: pgettext("key", "End"),
  PageUp: pgettext("key", "Page Up"),
  PageDown: pgettext("key", "Page Down"),
};
/** @type {Record<string, string>} */
const NUMPAD_SIGNS = { Add: "+", Subtract: "−", Multiply: "×", Divide: "÷", Decimal: "." };

/** @param {{code: string, key?: string}} pressed @returns {Key} */
export function keyOf({ code, key = "" }) {
  const printed = key.trim().length === 1 && !code.startsWith("Numpad") && key.toUpperCase();
  return {
    code,
    name: printed || (NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ")),
  };
}

/** Names are stored, so they are put into the page's language only when shown. @param {Key} key */
export function keyName({ name }) {
  const [, pad = "", word, side] = name.match(/^(Num )?(.+?)(Left|Right)?$/) ?? [];
  const key = pad + (WORDS[word] ?? NUMPAD_SIGNS[word] ?? word);
  if (side === "Left") return pgettext("key", "Left %(key)s", { key });
  return side === "Right" ? pgettext("key", "Right %(key)s", { key }) : key;
}

export class Keymap {
  /** @type {KeySet[]} One for each person, in the order of their seats. */
  sets;
  #people;

  /** @param {number} people */
  constructor(people) {
    this.#people = people;
    this.sets = getPref(`rampart.keys.${people}`, this.#defaults());
  }

  #defaults() {
    return (this.#people > 1 ? TOGETHER : ALONE).slice(0, this.#people).map((codes) => {
      const pairs = COMMANDS.map((command, n) => [command, keyOf({ code: codes[n] })]);
      return /** @type {KeySet} */ (Object.fromEntries(pairs));
    });
  }

  /** Whose key this is, and what it does. @param {string} code */
  find(code) {
    for (const [person, set] of this.sets.entries()) {
      const command = COMMANDS.find((name) => set[name].code === code);
      if (command) return { person, command };
    }
    return null;
  }

  /** A key that is in use changes places with the old one. @param {number} person @param {Command} command @param {Key} key */
  bind(person, command, key) {
    const holder = this.find(key.code);
    if (holder) this.sets[holder.person][holder.command] = this.sets[person][command];
    this.sets[person][command] = key;
    this.#save();
  }

  reset() {
    this.sets = this.#defaults();
    this.#save();
  }

  #save() {
    setPref(`rampart.keys.${this.#people}`, this.sets);
  }
}
