/** The window in which keys are changed. */

import { button } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { COMMANDS, keyName, keyOf } from "./keymap.js";

/** @import { Command, Keymap } from "./keymap.js" */

const ADVICE = gettext(
  "Pick a key to change it. A key that is in use changes places with the old one.",
);
const TITLES = {
  up: pgettext("direction", "Up"),
  down: pgettext("direction", "Down"),
  left: pgettext("direction", "Left"),
  right: pgettext("direction", "Right"),
  act: gettext("Place or fire"),
  rotate: gettext("Rotate"),
};
/** These belong to the browser, or stop other keys from being heard. */
const RESERVED = /^(Control|Alt|Meta|OS|CapsLock|F\d|$)/;

/**
 * @param {Keymap} keymap
 * @param {string[]} people What to call each.
 * @param {() => void} closed
 */
export function openKeyDialog(keymap, people, closed) {
  /** @type {{person: number, command: Command} | null} */
  let asked = null;
  /** @type {(() => void)[]} */
  const labellers = [];
  const advice = el("p", { role: "status" });

  /** @param {typeof asked} next @param {string} [words] */
  function ask(next, words = ADVICE) {
    asked = next;
    advice.textContent = words;
    for (const label of labellers) label();
  }

  /** @param {number} person @param {Command} command */
  function keyButton(person, command) {
    const slot = { person, command };
    const node = button("", () =>
      ask(slot, gettext("Press the new key, or Escape to keep the old one.")),
    );
    labellers.push(() => {
      const name = keyName(keymap.sets[person][command]);
      node.textContent = asked === slot ? "…" : name;
      node.ariaLabel = `${people[person]}, ${TITLES[command]}: ${name}`;
      node.ariaPressed = String(asked === slot);
    });
    return node;
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!asked) return;
    if (event.key !== "Tab") event.preventDefault();
    if (event.repeat) return;
    if (event.key === "Escape" || event.key === "Tab") ask(null);
    else if (RESERVED.test(event.code))
      ask(asked, gettext("The browser needs that key. Press another."));
    else {
      keymap.bind(asked.person, asked.command, keyOf(event));
      ask(null);
    }
  }

  function reset() {
    keymap.reset();
    ask(null);
  }

  const head = el(
    "tr",
    null,
    el("td"),
    people.map((name) => el("th", { scope: "col" }, name)),
  );
  const rows = COMMANDS.map((command) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, TITLES[command]),
      people.map((_, person) => el("td", null, keyButton(person, command))),
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "rampart-keys", "aria-label": pgettext("on a keyboard", "Keys"), onkeydown },
    el("h2", null, pgettext("on a keyboard", "Keys")),
    el("table", null, el("thead", null, head), el("tbody", null, rows)),
    advice,
    el(
      "div",
      { class: "button-row" },
      button(gettext("Reset"), reset),
      button(gettext("Close"), () => dialog.close(), "primary"),
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    closed();
  });
  ask(null);
  document.body.append(dialog);
  dialog.showModal();
}
