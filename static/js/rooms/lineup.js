// The next match's game and its seats by team, on the room's page and its television.

import { setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { byId, page } from "./page.js";
import { termsText, watchersText } from "./wording.js";

/** @import { Room, Seat } from "./types.js" */

/** @param {Room} room */
export function showGame(room) {
  const { next } = room;
  byId("cover").hidden = !next;
  if (next) byId("cover").setAttribute("src", page.covers[next.game]);
  setText(byId("game"), next?.title ?? gettext("No game is chosen"));
  setText(byId("terms"), next ? termsText(next) : "");
  setText(byId("watchers"), watchersText(room));
}

/**
 * A list of seats for each team, or one list if no seats are allied.
 * @param {Seat[]} seats
 * @param {(seat: Seat, number: number) => (Node | string | false)[]} drawSeat
 */
export function lineup(seats, drawSeat) {
  const teams = [...new Set(seats.map(({ team }) => team))];
  /** @param {(seat: Seat) => boolean} wanted */
  const items = (wanted) =>
    seats.flatMap((seat, number) => (wanted(seat) ? el("li", null, drawSeat(seat, number)) : []));
  if (teams.length === seats.length) return [el("ul", null, items(Boolean))];
  return teams.map((team) => {
    const title = gettext("Team %(number)s", { number: team + 1 });
    const own = items((seat) => seat.team === team);
    return el("div", { class: "team" }, el("h3", null, title), el("ul", null, own));
  });
}
