// A tournament for a hall's big screen. A list that does not fit shrinks, and then turns its pages.

import { refiller, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { pointsText } from "../site/points.js";
import { keepScreenAwake } from "../site/screen-awake.js";
import { drawRound } from "./bracket.js";
import { heading } from "./heading.js";
import { byId, follow } from "./live.js";
import { podium } from "./podium.js";
import { decidingTieBreak, roundName, scoreText, stateText } from "./wording.js";

/** @import { State } from "./types.js" */

const PAGE_MS = 8000;
/** The most rounds on one page of a bracket. The first of them then has eight ties. */
const ROUNDS_ON_A_PAGE = 4;

let turns = 0;
/** @type {State | undefined} */
let shown;

/** @param {number} pages */
const pageText = (pages) =>
  pages > 1 ? gettext("Page %(page)s of %(pages)s", { page: (turns % pages) + 1, pages }) : "";

/**
 * @param {HTMLElement} section
 * @returns {(title: string, lines: string[][]) => void} Shows the lines whose turn it is.
 */
function pagedList(section) {
  const [title, range, list] = ["h2 span", "h2 small", "ol"].map(
    (selector) => /** @type {HTMLElement} */ (section.querySelector(selector)),
  );
  const refill = refiller(list);
  const fit = () => getComputedStyle(list).gridTemplateRows.split(" ").length;
  return (name, lines) => {
    setText(title, name);
    list.classList.remove("compact");
    list.classList.toggle("compact", lines.length > fit());
    const pages = Math.max(Math.ceil(lines.length / fit()), 1);
    const page = turns % pages;
    const perPage = Math.ceil(lines.length / pages);
    setText(range, pageText(pages));
    const some = lines.slice(page * perPage, (page + 1) * perPage);
    refill(some, () =>
      some.map((line) =>
        el(
          "li",
          null,
          line.map((text) => el("bdi", null, text)),
        ),
      ),
    );
  };
}

/**
 * A large bracket starts at the round in play, and each page has the ties that lead to one later tie.
 * @param {HTMLElement} section
 * @returns {(state: State) => void}
 */
function pagedBracket(section) {
  const [range, columns] = ["h2 small", ".bracket"].map(
    (selector) => /** @type {HTMLElement} */ (section.querySelector(selector)),
  );
  const refill = refiller(columns);
  return (state) => {
    const { bracket = [], round } = state.facts;
    const first = Math.max(Math.min(round - 1, bracket.length - ROUNDS_ON_A_PAGE), 0);
    const rounds = bracket.slice(first, first + ROUNDS_ON_A_PAGE);
    const pages = rounds.at(-1)?.length ?? 1;
    const page = turns % pages;
    setText(range, pageText(pages));
    refill([rounds, state.pairings, page], () =>
      rounds.map((ties, index) => {
        const perPage = ties.length / pages;
        return drawRound(
          state,
          first + index + 1,
          ties.slice(page * perPage, (page + 1) * perPage),
        );
      }),
    );
  };
}

const [showHeading, showPodium] = [heading(), podium()];
const showStandings = pagedList(byId("standings"));
const showPairings = pagedList(byId("pairings"));
const showBracket = pagedBracket(byId("bracket"));

function draw() {
  if (!shown) return;
  const { facts, rows, pairings } = shown;
  const arena = facts.format === "arena";
  const bracketed = facts.round > 0 && Boolean(facts.bracket?.length);
  const latest = pairings.at(-1)?.round ?? 0;
  const current = pairings.filter(({ round, result }) => (arena ? !result : round === latest));
  showHeading(shown);
  showPodium(shown);
  byId("join").hidden = facts.status !== "open";
  byId("late-entry").hidden = facts.status === "open" || !facts.takes_entries;
  byId("pairings").hidden = bracketed || facts.status !== "running";
  byId("standings").hidden = bracketed;
  byId("bracket").hidden = !bracketed;
  if (bracketed) return showBracket(shown);
  showPairings(
    arena || !latest ? gettext("Playing now") : roundName(facts, latest),
    current.map((pairing) => [
      arena ? "" : String(pairing.board),
      pairing.players[0],
      pairing.result ? scoreText(pairing) : "–",
      pairing.players[1] ?? gettext("Bye"),
    ]),
  );
  showStandings(
    facts.round ? gettext("Standings") : gettext("Players"),
    rows.map((row) => {
      const used = decidingTieBreak(facts, row);
      const ahead = used ? gettext("ahead on %(tie_break)s", { tie_break: used.title }) : "";
      return [
        String(row.rank),
        row.name,
        stateText(facts, row) || ahead,
        facts.round ? pointsText(row.points) : "",
      ];
    }),
  );
}

follow((state) => {
  shown = state;
  draw();
});
addEventListener("resize", draw);
keepScreenAwake(true);

const hold = byId("turn-pages");
hold.addEventListener("click", () => {
  hold.ariaPressed = String(hold.ariaPressed !== "true");
});
setInterval(() => {
  if (hold.ariaPressed !== "true") turns += 1;
  draw();
}, PAGE_MS);

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
