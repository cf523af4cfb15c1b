/** The board of a game that brings none: it shows the view as it is, and takes typed actions. */

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";

/** @type {import("../shell/types.js").Mount} */
export function mount(page) {
  const view = el("pre", {});
  const board = el(
    "section",
    { class: "plain-board card", tabindex: 0, "aria-label": gettext("The position") },
    el("p", { class: "muted" }, gettext("This game has no board, so its view is shown as data.")),
    view,
  );
  const typed = el("input", {
    "aria-label": gettext("Action, as JSON"),
    placeholder: '{"type": "…"}',
    autocapitalize: "off",
  });
  const send = el("button", { class: "button primary" }, gettext("Send"));
  const form = el("form", { class: "plain-action" }, typed, send);
  /** @type {number | undefined} */
  let seat;

  form.onsubmit = (event) => {
    event.preventDefault();
    const action = parseAction(typed.value);
    if (action) page.act(action, { seat });
    else page.toast(gettext('An action is a JSON object with a "type".'));
  };
  page.stage.append(board);
  page.panel.append(form);

  return {
    show(frame) {
      view.textContent = JSON.stringify(frame.view, null, 2);
      seat = seatToAct(frame);
      send.disabled = seat === undefined;
      form.hidden = !frame.seats.length;
    },
    status: (frame) =>
      seatToAct(frame) === undefined ? gettext("Waiting for a move.") : gettext("Type an action."),
    describe: (event) => ({ text: JSON.stringify(event), seat: event.seat }),
    ending: () => undefined,
    seatColour: (number) => `hsl(${(number * 210) % 360} 55% 42%)`,
    suggest([action]) {
      typed.value = JSON.stringify(action);
    },
    destroy() {
      board.remove();
      form.remove();
    },
  };
}

/** @param {import("../shell/types.js").Frame} frame */
function seatToAct({ interactive, seats, match }) {
  return interactive ? seats.find((seat) => match.to_act.includes(seat)) : undefined;
}

/** @param {string} text @returns {import("../shell/types.js").Json | null} */
function parseAction(text) {
  try {
    const action = JSON.parse(text);
    return typeof action?.type === "string" ? action : null;
  } catch {
    return null;
  }
}
