/** The board, the events and the endings, in words. */

import { clockText, sides } from "../shell/wording.js";
import { sidesOf } from "./grid.js";
import { inSight } from "./state.js";
import { costText, TOOLS } from "./toolbar.js";

/** @import { Frame, GameEvent, MatchFacts } from "../shell/types.js" */
/** @import { State, View } from "./types.js" */

const COMPASS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
];
/** @type {Record<string, string>} */
const MARKS = {
  chain: "chain planned",
  march: "marching",
  turn: "marchers turn",
  halt: "marchers halt",
};

/** @type {Record<string, string>} */
export const ENDINGS = {
  conquest: "No enemy is left on the field.",
  dominance: "The winner held nine tenths of all troops.",
  time: "Time ran out: the most growth wins, then the most troops.",
  annihilation: "The last armies destroyed each other.",
};

/** @param {number} count */
const troopsText = (count) => `${count} ${count === 1 ? "troop" : "troops"}`;

/** A side's name without its team. @param {MatchFacts} match @param {number | string} seat */
const colourOf = (match, seat) => match.seats[seat].side.split(" ")[0];

/** @param {View} view @param {number} cell */
function describeGround({ terrain, towns, capitals, board }, cell) {
  const [level, town] = [terrain[cell], towns[cell]];
  const relief = `${board.relief === "forest" ? "forest" : "hill"} ${level}`;
  if (level === undefined) return ["unexplored"];
  if (level < 0) return [`sea, depth ${-level}`];
  if (!town) return [level ? relief : "plain"];
  const kind = cell in capitals ? "capital" : town[0] < 100 ? "town" : "base";
  return [town[1] < 100 ? `town ${town[1]}% built` : `${kind}, growth ${town[0]}`, level && relief];
}

/** @param {State} state @param {MatchFacts} match @param {number} cell */
export function describeCell({ view, grid, seat }, match, cell) {
  const [owner, troops, vectors = 0] = view.cells[cell] ?? [];
  const name = (/** @type {number | string} */ each) => match.seats[each].side;
  const forces = Object.entries(view.battles[cell] ?? {}).map(([each, n]) => `${name(each)} ${n}`);
  const ways = sidesOf(vectors).map(
    (side) => COMPASS[Math.round(grid.shapes[cell].sides[side].angle / (Math.PI / 4)) % 8],
  );
  const text = [
    forces.length ? `battle: ${forces.join(" against ")}` : null,
    !forces.length && owner !== undefined && `${name(owner)}, ${troopsText(troops)}`,
    ...describeGround(view, cell),
    cell in view.terrain && !inSight(view, cell) && "out of sight",
    grid.wrapSides[cell] && "joins the far edge",
    ways.length && `to ${ways.join(", ")}`,
    view.reserves[cell] && `holds ${view.reserves[cell]}`,
    view.standing[cell] && `keeps on: ${view.standing[cell].order}`,
    MARKS[view.marks[seat ?? -1]?.[cell]?.[0]],
  ]
    .filter(Boolean)
    .join(" · ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {State} state @param {Frame<View>} frame */
export function statusLine({ view, seat, canOrder, tool, shot }, { match }) {
  const { tick, board, dominance } = view;
  /** @param {number} ends */
  const until = (ends) => clockText((ends - tick) * (match.tick_ms ?? 0) + 999);
  const left = board.last_tick ? `${until(board.last_tick)} left. ` : "";
  if (match.paused) return `${left}Paused.`;
  if (shot) return "Pick a target in the lit cells, or the same cell to call it off.";
  if (dominance) {
    const team = board.teams.flatMap((each, member) => (each === dominance.team ? [member] : []));
    return `${sides(match, team)} will win in ${until(dominance.ends)}, with 90% of all troops.`;
  }
  if (view.sight && !Object.keys(view.sight).length) {
    return `${left}${seat === null ? "" : "You are out. "}Fog hides the troops until the end.`;
  }
  if (seat === null) return `${left}You are watching.`;
  if (!canOrder) return `${left}You are out, and watching the rest.`;
  if (tool === "vector") return `${left}You are ${match.seats[seat].side}. ${TOOLS[tool].does}`;
  const cost = costText(view, tool);
  // The cost takes the clock's place, since a phone's line has no room for both.
  return cost ? `${TOOLS[tool].does} ${cost}` : `${left}${TOOLS[tool].does}`;
}

/** @param {GameEvent} event @param {MatchFacts} match */
export function describeEvent({ type, seat, by, from }, match) {
  const name = (/** @type {number} */ each) => colourOf(match, each);
  /** @type {(actor: number, did: string) => {text: string, seat: number, aside: boolean}} */
  const line = (actor, did) => ({ text: `${name(actor)} ${did}`, seat: actor, aside: true });
  if (type === "taken") return line(seat, `took a town from ${name(from)}`);
  if (type !== "out") return null;
  return by === undefined ? line(seat, "is out") : line(by, `took ${name(seat)}’s capital`);
}
