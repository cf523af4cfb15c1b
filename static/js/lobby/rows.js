// One match as a line of a list.

import { describeSpectators } from "../shell/seating.js";
import { describeClock } from "../shell/wording.js";
import { el, withNodes } from "../site/dom.js";
import { dateText } from "../site/format.js";
import { api } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";

/** @import { Game, Row } from "./types.js" */
/** @typedef {"open" | "live" | "yours" | "turn" | "challenges"} Kind */

/** The taken seats, but for this person's own. @param {Row} row */
function otherSeats({ seats, your_seats = [] }) {
  return seats.filter(({ name }, seat) => name && !your_seats.includes(seat));
}

/** The players' names, but for this person's own. @param {Row} row */
export function others(row) {
  return otherSeats(row).map(({ name }) => name);
}

/** @param {{name: string, guest?: boolean}[]} people @param {string} [between] */
function joinNames(people, between = ", ") {
  return people.flatMap(({ name, guest }, index) => [
    index ? between : "",
    el("bdi", null, name),
    guest ? el("span", { class: "guest-note" }, " ", gettext("(guest)")) : "",
  ]);
}

/**
 * A translated sentence, with these people's names in place of its `%(names)s`.
 * @param {string} sentence
 * @param {{name: string, guest?: boolean}[]} people
 */
const withNames = (sentence, people) => withNodes(sentence, { names: joinNames(people) });

/** @param {Row} row */
export function headline(row) {
  const names = otherSeats(row);
  if (!row.your_seats) {
    const versus = ` ${pgettext("between two players' names", "vs")} `;
    return joinNames(names, row.seats.length === 2 ? versus : ", ");
  }
  if (!row.your_seats.length) return withNames(gettext("%(names)s challenges you"), names);
  const invited = (row.invited ?? []).map((name) => ({ name }));
  if (invited.length) return withNames(gettext("You challenged %(names)s"), invited);
  if (row.status === "waiting") return [gettext("Waiting for an opponent")];
  return names.length
    ? withNames(gettext("Against %(names)s"), names)
    : [gettext("At this screen")];
}

/** @param {Row} row */
function deadline({ clock, your_turn, due_at }) {
  if (!clock?.days || !your_turn || !due_at) return "";
  const far = (Date.parse(due_at) - Date.now()) / 86_400_000 > 6;
  /** @type {Intl.DateTimeFormatOptions} */
  const day = far ? { month: "short", day: "numeric" } : { weekday: "short" };
  const time = dateText(due_at, { ...day, hour: "numeric", minute: "2-digit" });
  // Translators: The deadline for one's next move, such as "Tue 14:30".
  return gettext("Move by %(time)s", { time });
}

/**
 * @param {Row} row
 * @param {Game} game
 */
export function details(row, game) {
  const open = row.seats.filter(({ name }) => !name);
  const free = row.invited?.length ? 0 : open.length;
  const yourSide = row.seats[row.kept_for_you ?? -1]?.side;
  return [
    game.title,
    row.rules,
    !game.realtime && (row.clock ? describeClock(row.clock) : gettext("No clock")),
    row.rated && gettext("Rated"),
    yourSide && gettext("You play %(side)s", { side: yourSide }),
    // Naming the free side of a rated match would invite people to wait for the better one.
    free === 1 && !row.rated && pgettext("a seat", "%(side)s is free", { side: open[0].side }),
    free > 1 && gettext("%(free)s of %(seats)s seats free", { free, seats: row.seats.length }),
    !row.listed && gettext("Link only"),
    deadline(row),
  ]
    .filter(Boolean)
    .map((fact) => String(fact).replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/**
 * Sends a POST, with the button disabled meanwhile. If the answer is a seat, goes to its match.
 * @param {HTMLButtonElement} button
 * @param {string} path
 * @param {string} matchId If it is rated, a guest goes to its page, which offers to register.
 */
async function postFromButton(button, path, matchId) {
  button.disabled = true;
  try {
    const { id } = await api("POST", path, {});
    if (id) location.assign(`/matches/${id}`);
  } catch (error) {
    const { code, message } = /** @type {import("../site/http.js").ApiError} */ (error);
    if (code === "not_rated") location.assign(`/matches/${matchId}`);
    else toast(message);
    button.disabled = false;
  }
}

/**
 * @param {Row} row
 * @param {Kind} kind
 */
function actions({ id, status }, kind) {
  /** @param {string} look */
  const props = (look) => ({ "aria-describedby": `about-${id}`, class: `button small ${look}` });
  /** @type {(label: string, look: string) => HTMLElement} */
  const link = (label, look) => el("a", { ...props(look), href: `/matches/${id}` }, label);
  /** @type {(label: string, look: string, path: string) => HTMLElement} */
  const button = (label, look, path) => {
    const made = el("button", props(look), label);
    made.addEventListener("click", () => postFromButton(made, path, id));
    return made;
  };
  if (kind === "live") return [link(pgettext("look on at a match", "Watch"), "whole")];
  if (kind === "turn") return [link(pgettext("go to one's match", "Play"), "whole primary")];
  if (kind === "open") return [button(gettext("Join"), "whole primary", `matches/${id}/join`)];
  if (kind === "challenges") {
    return [
      button(gettext("Accept"), "primary", `challenges/${id}/accept`),
      button(gettext("Decline"), "", `challenges/${id}/decline`),
    ];
  }
  if (status === "playing") return [link(pgettext("go to one's match", "Resume"), "whole")];
  return [
    link(pgettext("go to one's match", "Return"), "whole"),
    button(gettext("Cancel"), "quiet", `matches/${id}/leave`),
  ];
}

/**
 * @param {Row} row
 * @param {Game} game
 * @param {Kind} kind
 */
export function drawRow(row, game, kind) {
  // A challenge's own page is where its sender can be blocked or reported.
  const href = `/matches/${row.id}`;
  const title = kind === "challenges" ? el("a", { href }, headline(row)) : headline(row);
  return el(
    "li",
    { class: "match-row" },
    el("img", { src: game.cover, alt: "", width: 52, height: 42 }),
    el(
      "p",
      { id: `about-${row.id}` },
      el("strong", null, title),
      " ",
      el("small", null, details(row, game)),
      (kind === "open" || kind === "challenges") &&
        el("small", { class: row.shows_secrets ? "caution" : null }, describeSpectators(row)),
    ),
    el("div", null, actions(row, kind)),
  );
}
