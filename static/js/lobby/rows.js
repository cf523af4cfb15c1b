// One match as a line of a list.

import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { toast } from "../site/toast.js";
import { describeClock } from "./clock.js";

/** @import { Game, Lists, Row } from "./types.js" */

/** @param {Row} row */
function headline({ seats }) {
  const names = seats.flatMap(({ name }) => (name ? [el("bdi", null, name)] : []));
  const between = seats.length === 2 ? " vs " : ", ";
  return names.flatMap((name, index) => (index ? [between, name] : [name]));
}

/**
 * @param {Row} row
 * @param {Game} game
 */
function details(row, game) {
  const open = row.seats.filter(({ name }) => !name);
  return [
    game.title,
    row.rules,
    !game.realtime && (row.clock ? describeClock(row.clock) : "No clock"),
    open.length === 1 && `${open[0]?.side} is free`,
    open.length > 1 && `${open.length} of ${row.seats.length} seats free`,
    !row.listed && "Not listed",
  ]
    .filter(Boolean)
    .map((fact) => String(fact).replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/**
 * @param {Row} row
 * @param {HTMLButtonElement} button
 */
async function join(row, button) {
  button.disabled = true;
  try {
    await api("POST", `matches/${row.id}/join`, {});
    location.assign(`/matches/${row.id}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
    button.disabled = false;
  }
}

/**
 * @param {Row} row
 * @param {keyof Lists} list
 */
function action(row, list) {
  const about = { "aria-describedby": `about-${row.id}` };
  const link = { ...about, href: `/matches/${row.id}` };
  if (list === "live") return el("a", { ...link, class: "button small" }, "Watch");
  if (list === "yours") {
    const playing = row.status === "playing";
    const look = playing ? "button small primary" : "button small";
    return el("a", { ...link, class: look }, playing ? "Resume" : "Return");
  }
  const button = el("button", { ...about, class: "button small primary" }, "Join");
  button.addEventListener("click", () => join(row, button));
  return button;
}

/**
 * @param {Row} row
 * @param {Game} game
 * @param {keyof Lists} list
 */
export function drawRow(row, game, list) {
  const awaited = list === "yours" && row.status === "waiting";
  return el(
    "li",
    { class: "match-row" },
    el("img", { src: game.cover, alt: "", width: 52, height: 42 }),
    el(
      "p",
      { id: `about-${row.id}` },
      el("strong", null, awaited ? "Waiting for an opponent" : headline(row)),
      " ",
      el("small", null, details(row, game)),
    ),
    action(row, list),
  );
}
