// The standings, with what separates equals and what each tie-break means.

import { button, refiller } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { pointsText } from "../site/points.js";
import { remove } from "./organiser.js";
import { pagedTable } from "./paged-table.js";
import { may } from "./role.js";
import { playerName, separation, stateText } from "./wording.js";

/** @import { Standing, State } from "./types.js" */

/**
 * @typedef {object} Line
 * @property {Standing} row
 * @property {string[]} names
 * @property {boolean} own
 * @property {boolean} started
 * @property {boolean} scored Points decide the ranks.
 * @property {string[]} tieBreaks
 * @property {string} state
 * @property {string} ahead
 * @property {boolean} removable
 */

/** @type {Record<string, string[]>} A letter, and what it stands for. */
const MARKS = {
  win: [pgettext("win", "W"), gettext("Win")],
  draw: [pgettext("draw", "D"), pgettext("result", "Draw")],
  loss: [pgettext("loss", "L"), gettext("Loss")],
  forfeit_win: ["+", gettext("Win by forfeit")],
  forfeit_loss: ["−", pgettext("result", "Forfeit")],
  bye: [pgettext("bye", "B"), gettext("Bye")],
};

/** @param {string} name */
function mark(name) {
  const [letter, title] = MARKS[name];
  return el("abbr", { class: "mark", title, dataset: { mark: name } }, letter);
}

/** @param {Line} line */
function cells({ row, started, scored, tieBreaks, state, ahead, removable }) {
  const removal = removable && button("×", () => remove(row), "quiet");
  if (removal) removal.title = removal.ariaLabel = gettext("Remove %(name)s", { name: row.name });
  return [
    el("td", { class: "rank" }, row.rank),
    el(
      "th",
      { scope: "row" },
      playerName(row, true),
      row.rating !== undefined && [" ", el("small", null, row.rating)],
      state && [" ", el("span", { class: "badge" }, state)],
      row.match && [
        " ",
        el(
          "a",
          { class: "badge live", href: `/matches/${row.match}` },
          pgettext("match", "Playing"),
        ),
      ],
      ahead && el("small", { class: "ahead" }, ahead),
    ),
    started && el("td", { class: "marks wide" }, row.marks.map(mark)),
    scored && el("td", { class: "number points" }, pointsText(row.points)),
    ...tieBreaks.map((name) =>
      el(
        "td",
        { class: `number wide ${ahead && name === row.ahead_by ? "decides" : ""}` },
        pointsText(row.tie_breaks[name]),
      ),
    ),
    el("td", { class: "control" }, removal),
  ].filter((cell) => cell !== false);
}

/** @param {HTMLElement} panel @returns {(state: State) => void} */
export function standings(panel) {
  const show = pagedTable(panel, gettext("Nobody has joined yet. Share the link."), cells);
  // Folded on a phone, where it would push the boards and the chat a screen further down.
  const key = el("details", { class: "table-key", open: matchMedia("(width >= 46rem)").matches });
  addEventListener("beforeprint", () => key.toggleAttribute("open", true));
  const refillKey = refiller(key);
  panel.append(key);

  return ({ facts, rows, own }) => {
    const started = Boolean(facts.started_at);
    const scored = started && facts.format !== "knockout";
    const shown = facts.tie_breaks.filter(({ name }) => scored && name !== "seed");
    const columns = [
      ["#", "rank"],
      [gettext("Player"), ""],
      ...(started ? [[gettext("Results"), "wide"]] : []),
      ...(scored ? [[gettext("Points"), "number"]] : []),
      ...shown.map(({ title }) => [title, "number wide"]),
      ["", "control"],
    ];
    show(
      columns,
      rows.map((row, index) => ({
        row,
        names: [row.name],
        own: row === own,
        started,
        scored,
        tieBreaks: shown.map(({ name }) => name),
        state: stateText(facts, row),
        ahead: separation(facts, row, rows[index + 1]),
        removable: may("remove") && row.state !== "removed",
      })),
    );
    key.hidden = !started;
    refillKey(facts.tie_breaks, () => [
      el("summary", null, gettext("Tie-breaks, in order")),
      el(
        "ol",
        null,
        facts.tie_breaks.map(({ title, description }) =>
          el("li", null, el("b", null, title), " ", description),
        ),
      ),
      ...facts.tie_break_notes.map((note) => el("p", null, note)),
    ]);
  };
}
