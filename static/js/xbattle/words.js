/** The board, the events and the endings, in words. */

import { clockText, sides } from "../shell/wording.js";
import { listText, percentText } from "../site/format.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { sidesOf } from "./grid.js";
import { describeLevel } from "./ground-words.js";
import { inSight } from "./state.js";
import { costText, TOOLS } from "./toolbar.js";

/** @import { Frame, GameEvent, MatchFacts } from "../shell/types.js" */
/** @import { State, View } from "./types.js" */

const COMPASS = [
  pgettext("direction", "east"),
  pgettext("direction", "south-east"),
  pgettext("direction", "south"),
  pgettext("direction", "south-west"),
  pgettext("direction", "west"),
  pgettext("direction", "north-west"),
  pgettext("direction", "north"),
  pgettext("direction", "north-east"),
];
/** @type {Record<string, string>} */
const MARKS = {
  chain: pgettext("XBattle cell", "chain planned"),
  march: pgettext("XBattle cell", "marching"),
  turn: pgettext("XBattle cell", "marchers turn"),
  halt: pgettext("XBattle cell", "marchers halt"),
};

/** @type {Record<string, string>} */
export const ENDINGS = {
  conquest: gettext("No enemy is left on the field."),
  dominance: gettext("The winner held nine tenths of all troops."),
  time: gettext("Time ran out: the most growth wins, then the most troops."),
  annihilation: gettext("The last armies destroyed each other."),
};

/** A side's name without its team, which follows in brackets. @param {MatchFacts} match @param {number | string} seat */
const colourOf = (match, seat) => match.seats[seat].side.split(" (")[0];

/** @param {number[]} town @param {boolean} capital */
function describeTown([growth, built], capital) {
  if (built < 100) return gettext("town %(percent)s built", { percent: percentText(built / 100) });
  if (capital) return gettext("capital, growth %(growth)s", { growth });
  return growth < 100
    ? gettext("town, growth %(growth)s", { growth })
    : gettext("base, growth %(growth)s", { growth });
}

/** A battle's forces, as "Red 5 against Blue 3". @param {string[]} forces */
function describeBattle(forces) {
  const against = (/** @type {string} */ one, /** @type {string} */ other) =>
    // Translators: Each is a side and its troops, such as "Red 5".
    gettext("%(one)s against %(other)s", { one, other });
  return gettext("battle: %(forces)s", { forces: forces.reduce(against) });
}

/** @param {View} view @param {number} cell */
function describeGround({ terrain, towns, capitals, board }, cell) {
  const [level, town] = [terrain[cell], towns[cell]];
  if (level === undefined) return [pgettext("XBattle cell", "unexplored")];
  const ground = describeLevel(board.relief, level);
  if (level < 0 || !town) return [ground];
  return [describeTown(town, cell in capitals), level && ground];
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
    forces.length ? describeBattle(forces) : null,
    !forces.length &&
      owner !== undefined &&
      ngettext("%(side)s, %(count)s troop", "%(side)s, %(count)s troops", troops, {
        side: name(owner),
      }),
    ...describeGround(view, cell),
    cell in view.terrain && !inSight(view, cell) && pgettext("XBattle cell", "out of sight"),
    grid.wrapSides[cell] && pgettext("XBattle cell", "joins the far edge"),
    ways.length &&
      pgettext("where troops flow", "to %(directions)s", { directions: listText(ways, "unit") }),
    view.reserves[cell] &&
      pgettext("troops in reserve", "holds %(count)s", { count: view.reserves[cell] }),
    view.standing[cell] &&
      gettext("keeps on: %(order)s", { order: TOOLS[view.standing[cell].order].label }),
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
  const left = board.last_tick
    ? `${gettext("%(time)s left.", { time: until(board.last_tick) })} `
    : "";
  if (match.paused) return left + gettext("Paused.");
  if (shot) return gettext("Pick a target in the lit cells, or the same cell to call it off.");
  if (dominance) {
    const team = board.teams.flatMap((each, member) => (each === dominance.team ? [member] : []));
    return ngettext(
      "%(sides)s will win in %(time)s, with %(percent)s of all troops.",
      "%(sides)s will win in %(time)s, with %(percent)s of all troops.",
      team.length,
      { sides: sides(match, team), time: until(dominance.ends), percent: percentText(0.9) },
    );
  }
  if (view.sight && !Object.keys(view.sight).length) {
    const out = seat === null ? "" : `${gettext("You are out.")} `;
    return left + out + gettext("Fog hides the troops until the end.");
  }
  if (seat === null) return left + gettext("You are watching.");
  if (!canOrder) return left + gettext("You are out, and watching the rest.");
  if (tool === "vector") {
    const you = gettext("You are %(side)s.", { side: match.seats[seat].side });
    return `${left}${you} ${TOOLS[tool].does}`;
  }
  const cost = costText(view, tool);
  // The cost takes the clock's place, since a phone's line has no room for both.
  return cost ? `${TOOLS[tool].does} ${cost}` : `${left}${TOOLS[tool].does}`;
}

/** @param {GameEvent} event @param {MatchFacts} match */
export function describeEvent({ type, seat, by, from }, match) {
  const name = (/** @type {number} */ each) => colourOf(match, each);
  /** @param {number} actor @param {string} text */
  const line = (actor, text) => ({ text, seat: actor, aside: true });
  if (type === "taken") {
    const names = { side: name(seat), other: name(from) };
    return line(seat, gettext("%(side)s took a town from %(other)s", names));
  }
  if (type !== "out") return null;
  if (by === undefined) return line(seat, gettext("%(side)s is out", { side: name(seat) }));
  const names = { side: name(by), other: name(seat) };
  return line(by, gettext("%(side)s took %(other)s’s capital", names));
}
