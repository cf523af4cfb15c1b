/** What a player can do in any game: abort, resign, and make an offer. */

import { el } from "../../site/dom.js";
import { button, refiller } from "../widgets.js";
import { seatNumbers } from "../wording.js";
import { closeSheet } from "./tabs.js";

/** @type {Record<string, string>} */
const OFFERS = { draw: "Offer draw", takeback: "Take back", pause: "Pause", resume: "Resume" };

/** @param {import("../shell.js").Shell} shell */
export function actions(shell) {
  const row = el("div", { class: "button-row" });
  shell.slot("actions").append(row);
  const refill = refiller(row);
  let confirming = false;

  /** This person's seats that are still in play. */
  function inPlay() {
    const { match, seats } = shell.present;
    if (match.status !== "playing") return [];
    return seats.filter((seat) => !match.tick_ms || match.to_act.includes(seat));
  }

  /** @param {boolean} asking */
  function confirm(asking) {
    confirming = asking;
    render();
    row.querySelector("button")?.focus();
  }

  /** @param {object} action @param {number} seat */
  function send(action, seat) {
    confirming = false;
    render();
    closeSheet(shell);
    shell.act(action, { seat });
  }

  /** On a shared screen the side that just moved offers, and the server accepts for the other. @param {string} what */
  function offer(what) {
    const { to_act } = shell.present.match;
    const seats = inPlay().sort((a, b) => Number(to_act.includes(a)) - Number(to_act.includes(b)));
    send({ type: "offer", what }, seats[0]);
  }

  /** @param {number[]} seats */
  function resignation(seats) {
    const { match } = shell.present;
    const choices = seats.map((seat) => {
      const label = seats.length > 1 ? `${match.seats[seat].side} resigns` : "Yes, resign";
      return button(label, () => send({ type: "resign" }, seat), "danger");
    });
    // The safe answer comes first: it takes the focus, and the second click of a double click.
    return [button("Keep playing", () => confirm(false)), ...choices];
  }

  function render() {
    const { match } = shell.present;
    const { can_abort, offers } = match;
    const solo = seatNumbers(match).length === 1;
    const proposals = match.proposals.filter((what) => !(solo && what === "draw"));
    const seats = inPlay();
    const open = Object.keys(offers);
    refill([seats, confirming, can_abort, proposals, open], () => {
      if (!seats.length) return [];
      if (confirming) return resignation(seats);
      const leave = can_abort
        ? button("Abort", () => send({ type: "abort" }, seats[0]))
        : button("Resign", () => confirm(true));
      const offered = proposals.map((what) =>
        Object.assign(
          button(OFFERS[what], () => offer(what)),
          { disabled: open.includes(what) || (can_abort && what === "takeback") },
        ),
      );
      return [leave, ...offered];
    });
  }

  shell.on("facts", render);
}
