/** Each event's line in the match's history, which screen readers are also told. */

import { gettext, ngettext } from "../site/i18n.js";

/** @import { GameEvent, GameUi, MatchFacts } from "../shell/types.js" */

/** @type {Record<string, (event: GameEvent, side: string, match: MatchFacts) => string | false>} */
const LINES = {
  phase: ({ kind, round }) => kind === "cannons" && gettext("Round %(round)s", { round }),

  level: ({ level }) => gettext("Level %(level)s", { level }),

  cannon({ kind }, side) {
    if (kind === "big_gun") return gettext("%(side)s places a big gun", { side });
    return kind === "balloon" && gettext("%(side)s places a balloon", { side });
  },

  captured({ kind, owner }, side, match) {
    const names = { side, owner: match.seats[owner].side };
    return kind === "big_gun"
      ? gettext("%(side)s takes a big gun from %(owner)s for this battle", names)
      : gettext("%(side)s takes a cannon from %(owner)s for this battle", names);
  },

  castle: ({ wrecked }, side) =>
    wrecked
      ? gettext("Grunts wreck a castle of %(side)s", { side })
      : gettext("%(side)s restores a castle", { side }),

  bonus: ({ points }, side) =>
    gettext("%(side)s walls in a bonus square: +%(points)s", { side, points }),

  settled({ castles, points, lives }, side) {
    if (castles) {
      return ngettext(
        "%(side)s holds %(count)s castle: +%(points)s",
        "%(side)s holds %(count)s castles: +%(points)s",
        castles,
        { side, points },
      );
    }
    return lives
      ? gettext("%(side)s loses a life, and has %(lives)s left", { side, lives })
      : gettext("%(side)s loses the last life", { side });
  },
};

/** @param {GameEvent} event @param {MatchFacts} match @returns {ReturnType<GameUi["describe"]>} */
export function describeEvent(event, match) {
  const { type, seat } = event;
  const text = LINES[type]?.(event, match.seats[seat ?? 0].side, match);
  if (!text) return null;
  return seat === undefined ? { text } : { text, seat, aside: true };
}
