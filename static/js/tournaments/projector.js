// A tournament for a hall's big screen. A list that does not fit shrinks, and then turns its pages.

import { refiller, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { pointsText } from "../site/points.js";
import { keepScreenAwake } from "../site/screen-awake.js";
import { heading } from "./heading.js";
import { byId, follow } from "./live.js";
import { podium } from "./podium.js";
import { decidingTieBreak, roundName, scoreText, stateText } from "./wording.js";

/** @import { State } from "./types.js" */

const PAGE_MS = 8000;

let turns = 0;
/** @type {State | undefined} */
let shown;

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
    setText(
      range,
      pages > 1 ? gettext("Page %(page)s of %(pages)s", { page: page + 1, pages }) : "",
    );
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

const [showHeading, showPodium] = [heading(), podium()];
const showStandings = pagedList(byId("standings"));
const showPairings = pagedList(byId("pairings"));

function draw() {
  if (!shown) return;
  const { facts, rows, pairings } = shown;
  const arena = facts.format === "arena";
  const scored = facts.round > 0 && facts.format !== "knockout";
  const latest = pairings.at(-1)?.round ?? 0;
  const current = pairings.filter(({ round, result }) => (arena ? !result : round === latest));
  showHeading(shown);
  showPodium(shown);
  byId("join").hidden = facts.status !== "open";
  byId("late-entry").hidden = facts.status === "open" || !facts.takes_entries;
  byId("pairings").hidden = facts.status !== "running";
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
        scored ? pointsText(row.points) : "",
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
