// One match as a line of a list.

import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { toast } from "../site/toast.js";

/** @import { Game, Row } from "./types.js" */
/** @typedef {"open" | "live" | "yours" | "turn" | "challenges"} Kind */

/** The players' names, but for this person's own. @param {Row} row */
export function others({ seats, your_seats = [] }) {
  return seats.flatMap(({ name }, seat) => (name && !your_seats.includes(seat) ? [name] : []));
}

/** @param {string[]} names @param {string} between */
function joinNames(names, between) {
  return names.flatMap((name, index) => [index ? between : "", el("bdi", null, name)]);
}

/** @param {Row} row */
export function headline(row) {
  const names = others(row);
  if (!row.your_seats) return joinNames(names, row.seats.length === 2 ? " vs " : ", ");
  if (!row.your_seats.length) return [...joinNames(names, ", "), " challenges you"];
  if (row.invited?.length) return ["You challenged ", ...joinNames(row.invited, ", ")];
  if (row.status === "waiting") return ["Waiting for an opponent"];
  return names.length ? ["Against ", ...joinNames(names, ", ")] : ["At this screen"];
}

/** @param {Row} row */
function deadline({ clock, your_turn, due_at }) {
  if (!clock?.days || !your_turn || !due_at) return "";
  const far = (Date.parse(due_at) - Date.now()) / 86_400_000 > 6;
  /** @type {Intl.DateTimeFormatOptions} */
  const day = far ? { month: "short", day: "numeric" } : { weekday: "short" };
  return `Move by ${new Date(due_at).toLocaleString([], { ...day, hour: "numeric", minute: "2-digit" })}`;
}

/**
 * @param {Row} row
 * @param {Game} game
 */
export function details(row, game) {
  const open = row.seats.filter(({ name }) => !name);
  const free = row.invited?.length ? 0 : open.length;
  return [
    game.title,
    row.rules,
    !game.realtime && (row.clock ? describeClock(row.clock) : "No clock"),
    row.rated && "Rated",
    free === 1 && `${open[0]?.side} is free`,
    free > 1 && `${free} of ${row.seats.length} seats free`,
    !row.listed && "Link only",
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
 * @param {object} [body]
 */
export async function postFromButton(button, path, body = {}) {
  button.disabled = true;
  try {
    const { id } = await api("POST", path, body);
    if (id) location.assign(`/matches/${id}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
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
    made.addEventListener("click", () => postFromButton(made, path));
    return made;
  };
  if (kind === "live") return [link("Watch", "whole")];
  if (kind === "turn") return [link("Play", "whole primary")];
  if (kind === "open") return [button("Join", "whole primary", `matches/${id}/join`)];
  if (kind === "challenges") {
    return [
      button("Accept", "primary", `challenges/${id}/accept`),
      button("Decline", "", `challenges/${id}/decline`),
    ];
  }
  if (status === "playing") return [link("Resume", "whole")];
  return [link("Return", "whole"), button("Cancel", "quiet", `matches/${id}/leave`)];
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
    ),
    el("div", null, actions(row, kind)),
  );
}
