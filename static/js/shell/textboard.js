/** A board as text, for screen readers and the keyboard, and a box to type moves in. */

import { el } from "../site/dom.js";
import { LANGUAGE } from "../site/format.js";
import { gettext } from "../site/i18n.js";

/**
 * @typedef {object} TextBoardHandlers
 * @property {(square: string | null) => void} cursor The focus is on this square, or has left.
 * @property {(square: string) => void} activate Enter, Space, or a screen reader's click.
 * @property {(key: string, square: string) => boolean} [key] Any other key; true if it was used.
 */

/**
 * @typedef {object} TextBoard
 * @property {HTMLElement} element Unseen: put it in the stage, and draw the cursor on the canvas.
 * @property {(rows: string[][], describe: (square: string) => string) => void} show
 *   Takes the squares' names as they lie on screen, and what to say of each.
 * @property {(square: string) => void} place Moves the cursor without taking the focus.
 * @property {() => void} focus Takes the focus, at the cursor.
 */

/**
 * A grid that is one tab stop, explored with the arrows, Home, End, Page Up and Page Down.
 * @param {string} label Its name, and which keys to press.
 * @param {TextBoardHandlers} handlers
 * @returns {TextBoard}
 */
export function createTextBoard(label, handlers) {
  const element = el("div", { role: "grid", class: "visually-hidden", "aria-label": label });
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  /** @type {string[][]} */
  let layout = [];
  let current = "";

  /** @param {string} square */
  function place(square) {
    const cell = cells.get(square);
    if (!cell) return;
    cells.get(current)?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
    current = square;
  }

  function focus() {
    cells.get(current)?.focus({ preventScroll: true });
  }

  /** @param {string} square */
  function createCell(square) {
    const cell = el("span", {
      role: "gridcell",
      tabIndex: -1,
      dataset: { square },
      onclick: () => handlers.activate(square),
      onblur: () => handlers.cursor(null),
      onfocus() {
        place(square);
        handlers.cursor(square);
      },
      onkeydown(/** @type {KeyboardEvent} */ event) {
        if (event.ctrlKey || event.metaKey || event.altKey || !press(event.key, square)) return;
        event.preventDefault();
        event.stopPropagation();
      },
    });
    cells.set(square, cell);
    return cell;
  }

  /** @param {string} key @param {string} square */
  function press(key, square) {
    if (key === "Enter" || key === " ") {
      handlers.activate(square);
      return true;
    }
    const y = layout.findIndex((row) => row.includes(square));
    const row = layout[y] ?? [];
    const x = row.indexOf(square);
    /** @type {Record<string, string | undefined>} */
    const steps = {
      ArrowLeft: row[x - 1],
      ArrowRight: row[x + 1],
      ArrowUp: layout[y - 1]?.[x],
      ArrowDown: layout[y + 1]?.[x],
      Home: row[0],
      End: row.at(-1),
      PageUp: layout[0]?.[x],
      PageDown: layout.at(-1)?.[x],
    };
    if (!(key in steps)) return handlers.key?.(key, square) ?? false;
    cells.get(steps[key] ?? square)?.focus({ preventScroll: true });
    return true;
  }

  /** @type {TextBoard["show"]} */
  function show(rows, describe) {
    if (String(rows) !== String(layout)) {
      const focused = element.contains(document.activeElement);
      layout = rows;
      cells.clear();
      element.replaceChildren(
        ...rows.map((row) => el("div", { role: "row" }, row.map(createCell))),
      );
      place(cells.has(current) ? current : (rows.at(-1)?.[0] ?? ""));
      if (focused) focus();
    }
    for (const [square, cell] of cells) {
      const text = `${square}, ${describe(square)}`;
      if (cell.textContent !== text) cell.textContent = text;
    }
  }

  return { element, show, place, focus };
}

/** The words and numbers of a typed line, in any alphabet. @param {string} line */
export const typedWords = (line) => line.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a typed word is one of these, whatever its case and accents. @param {string} word @param {string[]} choices */
export const isOneOf = (word, choices) =>
  choices.some((choice) => !word.localeCompare(choice, LANGUAGE, { sensitivity: "base" }));

/**
 * The key that a typed word spells or names. The keys work in every language, and come first.
 * @template {string} Key
 * @param {Record<Key, string>} names In the page's language.
 * @param {string} word
 */
export function lookUp(names, word) {
  const keys = /** @type {Key[]} */ (Object.keys(names));
  return (
    keys.find((key) => isOneOf(word, [key])) ?? keys.find((key) => isOneOf(word, [names[key]]))
  );
}

/**
 * A one-line form for typed moves. The text is cleared once accepted, and kept for mending if not.
 * @param {string} example Shown while the box is empty.
 * @param {(text: string) => Promise<boolean>} submit Resolves to whether it was accepted.
 * @returns {{element: HTMLFormElement, input: HTMLInputElement}}
 */
export function createMoveBox(example, submit) {
  const input = el("input", {
    type: "text",
    placeholder: example,
    maxLength: 80,
    autocomplete: "off",
    spellcheck: false,
    "aria-label": gettext("Type a move"),
  });
  const element = el("form", { class: "move-box" }, input);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    if ((await submit(text)) || input.value) return;
    input.value = text;
    input.select();
  });
  return { element, input };
}
