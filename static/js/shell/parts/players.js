/** Each seat: who holds it, whether they are here, their clock, and the game's summary of them. */

import { el } from "../../site/dom.js";
import { numberText } from "../../site/format.js";
import { api } from "../../site/http.js";
import { gettext, ngettext, pgettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { play } from "../sound.js";
import { refiller, seatBadge, setText } from "../widgets.js";
import { clockText, isOver, seatNumbers } from "../wording.js";

/** @import { Shell } from "../shell.js" */
/** @import { Frame, MatchFacts, SeatFacts } from "../types.js" */

/** @typedef {{rating: number, provisional: boolean, change?: number}} Rating */

const RATING_TRIES = 5;
const RATING_RETRY_MS = 1000;
const TENTHS_BELOW_MS = 10_000;

/** @param {Shell} shell */
export function players(shell) {
  const list = shell.slot("players");
  /** @type {ReturnType<typeof playerRow>[]} */
  let rows = [];
  let layout = "";
  let ui = shell.ui;

  shell.on("frame", (frame) => {
    const seats = seatNumbers(frame.match);
    // In a duel one's own seat comes last, as one's own side is nearest on the board.
    if (seats.length === 2 && (frame.seats[0] ?? 0) === 0) seats.reverse();
    if (layout !== String(seats) || ui !== shell.ui) {
      [layout, ui] = [String(seats), shell.ui];
      rows = seats.map((seat) => playerRow(shell, seat));
      list.replaceChildren(...rows.map((row) => row.node));
      list.classList.toggle("many-seats", seats.length > 3);
      list.tabIndex = seats.length > 2 ? 0 : -1;
    }
    for (const row of rows) row.summarise(frame);
  });

  /** @type {Record<string, Rating>} */
  let ratings = {};
  let ratedFor = "";

  function describe() {
    for (const row of rows) row.describe(shell.present.match, ratings[row.seat]);
  }

  /** A result changes the ratings a moment after it is announced. @param {number} tries */
  async function rate(tries) {
    const { id, rated, status } = shell.present.match;
    ratings = (await api("GET", `matches/${id}/ratings`).catch(() => null))?.seats ?? ratings;
    describe();
    const changed = Object.values(ratings).some(({ change }) => typeof change === "number");
    if (rated && status === "finished" && !changed && tries > 1) {
      setTimeout(rate, RATING_RETRY_MS, tries - 1);
    }
  }

  shell.on("facts", (match) => {
    describe();
    const accounts = Object.values(match.seats).map(({ account }) => account);
    const subject = String([isOver(match), accounts]);
    if (subject !== ratedFor && accounts.some(Boolean)) rate(RATING_TRIES);
    ratedFor = subject;
  });
  shell.on("time", (now) => {
    for (const row of rows) row.tick(now);
  });
}

/** @param {SeatFacts} facts @param {MatchFacts} match */
function presence(facts, match) {
  if (facts.name === undefined || facts.bot || facts.online || isOver(match)) return "";
  return facts.stand_in
    ? pgettext("beside a player's name", "bot stands in")
    : pgettext("beside a player's name", "away");
}

/** "1512?", or "1512 +14" once the match has changed it. @param {Rating} rating */
function ratingText({ rating, provisional, change }) {
  const moved = typeof change === "number" ? ` ${change < 0 ? "−" : "+"}${Math.abs(change)}` : "";
  return `${rating}${provisional ? "?" : ""}${moved}`;
}

/** How little time counts as low: an eighth of the clock, from 10 to 30 seconds. @param {MatchFacts} match */
function lowTime({ control }) {
  return Math.min(Math.max((control?.base ?? Infinity) / 8, 10), 30) * 1000;
}

/** @param {Shell} shell @param {number} seat */
function playerRow(shell, seat) {
  const name = el("bdi", { class: "player-name" });
  const role = el("span", { class: "player-role" });
  const summary = el("div", { class: "player-summary" });
  const time = el("span");
  const limit = el("small", null, pgettext("under the clock, while armies are set up", "setup"));
  const clock = el("div", { class: "clock", role: "timer", hidden: true }, time, limit);
  const node = el(
    "li",
    { class: "player", dataset: { seat }, style: { "--side": shell.ui.seatColour(seat) } },
    seatBadge(shell, seat),
    name,
    el("div", { class: "player-detail" }, role, summary),
    clock,
  );
  const refillName = refiller(name);
  let warned = false;

  return {
    node,
    seat,

    /** @param {Frame} frame */
    summarise(frame) {
      const content = shell.ui.seatSummary?.(frame, seat) ?? "";
      if (typeof content === "string") setText(summary, content);
      else if (!content.isEqualNode(summary.firstChild)) summary.replaceChildren(content);
    },

    /** @param {MatchFacts} match @param {Rating} [rating] */
    describe(match, rating) {
      const facts = match.seats[seat];
      const { seats } = shell.present;
      const playing = match.status === "playing";
      const acting = playing && match.to_act.includes(seat);
      const notes = [
        // First, because a narrow card cuts off the end of this line.
        facts.guest && !seats.includes(seat) && gettext("guest"),
        facts.side,
        rating && ratingText(rating),
        seats.length === 1 && seats[0] === seat
          ? pgettext("beside a player's name", "you")
          : presence(facts, match),
        match.result?.winners.includes(seat) && pgettext("beside a player's name", "winner"),
        playing && match.tick_ms && !acting && pgettext("beside a player's name", "out"),
      ];
      // In a tab of its own, so that a slip of the finger does not leave the match.
      const profile = {
        href: `/players/${encodeURIComponent(facts.account ?? "")}`,
        target: "_blank",
      };
      const vacancy = facts.reserved ? gettext("Invited") : gettext("Open seat");
      refillName([facts.name, facts.account, vacancy], () => [
        facts.account ? el("a", profile, facts.name) : (facts.name ?? vacancy),
      ]);
      setText(role, notes.filter(Boolean).join(" · "));
      node.classList.toggle("acting", acting && !match.tick_ms);
      node.classList.toggle("own", seats.includes(seat));
      node.classList.toggle("vacant", facts.name === undefined);
      // The computer is always here, and on a phone the dot would crowd out its level.
      node.classList.toggle("online", Boolean(facts.online) && !facts.bot);
      clock.hidden = !match.clock;
      limit.hidden = !match.clock?.setup;
    },

    /** @param {number} now */
    tick(now) {
      const { match, seats } = shell.present;
      if (!match.clock) return;
      const running = match.status === "playing" && match.clock.running.includes(seat);
      const spent = running ? Math.max(now - match.clock.since, 0) : 0;
      const left = Math.max(match.clock.remaining[seat] - spent, 0);
      const tenths =
        left < TENTHS_BELOW_MS
          ? numberText(Math.floor(left / 100) / 10, { minimumFractionDigits: 1 }).slice(1)
          : "";
      const low = left < lowTime(match);
      setText(time, clockText(left) + tenths);
      clock.classList.toggle("running", running);
      clock.classList.toggle("low", low);
      if (low && running && !warned && seats.includes(seat)) {
        play("tick");
        announce(
          ngettext("%(count)s second left.", "%(count)s seconds left.", Math.ceil(left / 1000)),
        );
      }
      warned = low && (warned || running);
    },
  };
}
