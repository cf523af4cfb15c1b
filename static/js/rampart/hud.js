/** What lies over and above the board: the phase, its clock, the banner and the last seconds. */

import { play } from "../shell/sound.js";
import { refiller, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { bannerEnd, readyCannons, TICK_MS } from "./board.js";
import { crest } from "./crests.js";
import { countDown } from "./effects.js";
import { emblem, pieceIcon, teamScores } from "./icons.js";
import { hasTask, isOpen, secondsLeft } from "./state.js";
import { adviceLine, PHASES, progress } from "./words.js";

/** @import { Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

const REFRESH_MS = 100;
/** A battle is short, and its balls matter more than its clock. */
const LAST_SECONDS = { choose: 5, cannons: 5, battle: 3, build: 5 };

/** @param {Page} page @param {State} state @param {HTMLElement} field @param {() => void} redraw */
export function createHud(page, state, field, redraw) {
  const [title, round] = [el("strong"), el("small")];
  const teams = el("span", { class: "rampart-teams" });
  const refillTeams = refiller(teams);
  const supplies = el("div", { class: "rampart-supplies" });
  const seconds = el("span", {
    class: "rampart-seconds",
    role: "timer",
    "aria-label": gettext("Seconds left"),
  });
  const timeBar = el("div", { class: "rampart-time-bar" });
  const strip = el(
    "div",
    { class: "rampart-strip" },
    el("p", null, title, round),
    teams,
    supplies,
    seconds,
    timeBar,
  );
  const [heading, advice] = [el("strong"), el("span")];
  const picture = el("i");
  const banner = el(
    "div",
    { class: "rampart-banner", hidden: true },
    el("p", null, picture, heading, advice),
  );
  const refillSupplies = refiller(supplies);
  const element = el("div", { class: "rampart" }, strip, field);
  field.append(banner);
  let timer = 0;
  let shown = { phase: -1, waiting: false, second: 0 };

  /** What a seat has in hand: words, and a number or a piece's name. @param {number} seat @returns {[number, string, string | number]} */
  function supply(seat) {
    const { view, clock } = state;
    const { pieces, to_place } = view.players[seat];
    if (view.phase.kind === "build")
      return [seat, pgettext("the piece after this one", "Next"), pieces[1] ?? ""];
    if (view.phase.kind === "cannons")
      return [seat, pgettext("still to place", "Cannons"), to_place];
    return [
      seat,
      pgettext("cannons that can fire", "Loaded"),
      readyCannons(view, seat, clock.arrival()).length,
    ];
  }

  function showSupplies() {
    const { view, hands } = state;
    const busy = [...hands.keys()].filter((seat) => hasTask(view, seat));
    const held = view.phase.kind === "choose" ? [] : busy.map(supply);
    refillSupplies(held, () =>
      held.map(([seat, words, what]) =>
        el(
          "span",
          null,
          hands.size > 1 && emblem(seat),
          el("small", null, words),
          typeof what === "number" ? el("b", null, what) : pieceIcon(view.shapes[what] ?? []),
        ),
      ),
    );
  }

  /** The style sheet moves the banner; this keeps that in step with the game's clock. */
  function scrollBanner() {
    const { view, clock } = state;
    const began = view.phase.starts * TICK_MS - page.match.options.banner_seconds * 1000;
    const [whole, due] = [bannerEnd(view), clock.now()].map((tick) => tick * TICK_MS - began);
    for (const animation of banner.getAnimations({ subtree: true })) {
      animation.effect?.updateTiming({ duration: whole });
      if (animation.playbackRate !== state.frame.rate) animation.playbackRate = state.frame.rate;
      if (Math.abs(Number(animation.currentTime) - due) > REFRESH_MS * 2)
        animation.currentTime = due;
    }
  }

  function show() {
    const { view, frame, clock } = state;
    const { number, kind, starts, ends } = view.phase;
    const over = Boolean(frame.match.result) && !frame.rate;
    const settled = kind === "build" && view.tick >= ends;
    const waiting = clock.now() < starts;
    const left = secondsLeft(state);
    const second = Math.ceil(left);
    const last = !waiting && !over && second <= LAST_SECONDS[kind];

    setText(title, settled ? gettext("The end") : PHASES[kind].title);
    setText(round, progress(view, page.match.options.rounds));
    setText(seconds, String(second));
    seconds.hidden = timeBar.hidden = settled;
    strip.classList.toggle("urgent", last);
    Object.assign(element.dataset, { phase: number, open: isOpen(state) });
    timeBar.style.scale = `${(left * 1000) / TICK_MS / (ends - starts)} 1`;
    showSupplies();
    const scores = Object.values(view.players).map(({ score }) => score);
    refillTeams(scores, () => teamScores(view));
    setText(heading, PHASES[kind].title);
    if (number !== shown.phase) {
      setText(advice, adviceLine(state));
      picture.replaceChildren(crest(kind, frame.seats[0] ?? 0));
      banner.dataset.kind = kind;
    }
    banner.hidden = clock.now() >= bannerEnd(view) || !frame.rate;
    if (!banner.hidden) scrollBanner();

    if (number !== shown.phase) page.announce(PHASES[kind].title);
    else if (frame.rate === 1 && shown.waiting && !waiting) play("go");
    else if (frame.rate === 1 && last && second < shown.second) countDown(state, second);
    if (last && second !== shown.second) redraw();
    shown = { phase: number, waiting, second };
    clearTimeout(timer);
    if (frame.rate) timer = setTimeout(show, REFRESH_MS);
  }

  return { element, show, destroy: () => clearTimeout(timer) };
}
