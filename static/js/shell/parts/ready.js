/** Before a real-time match: the Ready button, who is awaited, and the time left. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { button, setText } from "../widgets.js";
import { clockText, sides } from "../wording.js";

/** Someone alone has an hour, and is not hurried with a clock until it is nearly over. */
const NEAR_MS = 300_000;

/**
 * It takes the place of the status line, so that the whole board stays in sight.
 * @param {import("../shell.js").Shell} shell
 */
export function ready(shell) {
  const advice = el("span");
  const awaited = el("small");
  const timer = el("time", { role: "timer", "aria-label": gettext("Time left to get ready") });
  const press = button(gettext("Ready"), send, "primary");
  const row = el("div", { class: "ready", hidden: true }, el("p", null, advice, awaited));
  row.append(timer, press);
  shell.slot("status").append(row);

  // A game may listen for these keys on the whole page.
  press.addEventListener("keydown", (event) => {
    if (event.key === " " || event.key === "Enter") event.stopPropagation();
  });

  function unreadySeat() {
    const { match, seats } = shell.present;
    return seats.find((seat) => match.allowed[seat]?.includes("ready"));
  }

  function send() {
    shell.act({ type: "ready", what: "start" }, { seat: unreadySeat() });
  }

  function focusBoard() {
    const board = shell.slot("stage").querySelector('[tabindex="0"]');
    if (board instanceof HTMLElement) board.focus({ preventScroll: true });
  }

  /** @param {boolean} asked */
  function word(asked) {
    const { match, seats } = shell.present;
    const unready = match.unready ?? [];
    let words = gettext("The players are getting ready.");
    if (asked) words = gettext("Look at the board, then press Ready.");
    else if (seats.length) words = gettext("You are ready.");
    const others = unready.some((seat) => !seats.includes(seat));
    const who = others ? gettext("Waiting for %(sides)s.", { sides: sides(match, unready) }) : "";
    if (words === advice.textContent && who === awaited.textContent) return;
    setText(advice, words);
    setText(awaited, who);
    announce(`${words} ${who}`);
  }

  shell.on("facts", (match) => {
    const asked = unreadySeat() !== undefined;
    const newlyAsked = asked && (row.hidden || press.hidden);
    if (!asked && document.activeElement === press) focusBoard();
    row.hidden = !match.unready;
    press.hidden = !asked;
    if (match.unready) word(asked);
    const typing = document.activeElement?.matches("input, textarea");
    if (newlyAsked && !typing) press.focus({ preventScroll: true });
  });

  shell.on("time", (now) => {
    const left = (shell.present.match.ready_by ?? Infinity) - now;
    timer.hidden = left > NEAR_MS;
    if (!timer.hidden) setText(timer, clockText(left + 999));
  });
}
