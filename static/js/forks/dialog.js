/** The dialog that starts a match from a position: the opponent, the side and the clock. */

import { clockPicker } from "../lobby/clock.js";
import { chips, field, setOptions } from "../lobby/fields.js";
import { formDialog } from "../lobby/form-dialog.js";
import { preferredLevel, rememberChoices } from "../lobby/new-match.js";
import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { levelName } from "../site/levels.js";
import { toast } from "../site/toast.js";

/** @import { Game } from "../lobby/types.js" */

/**
 * @typedef {object} Start
 * @property {string} route `matches/ID/fork`, or `positions/play`.
 * @property {object} start The fields of that route which name the position.
 * @property {string} game
 * @property {string[]} sides Their names, by seat.
 * @property {number} [seat] The side that is offered first.
 * @property {string} [title]
 */

const STYLES = new URL("../../css/lobby-create.css", import.meta.url).href;

/** @type {Promise<[{games: Game[]}, unknown]> | null} */
let loading = null;

function loadStyles() {
  if (document.querySelector('link[href*="lobby-create"]')) return null;
  return new Promise((done) => {
    document.head.append(
      el("link", { rel: "stylesheet", href: STYLES, onload: done, onerror: done }),
    );
  });
}

/** Opens the dialog, which goes to the new match. @param {Start} start */
export async function playOn(start) {
  try {
    loading ??= Promise.all([api("GET", "games"), loadStyles()]);
    const [{ games }] = await loading;
    const game = games.find(({ name }) => name === start.game);
    if (!game) toast(gettext("This site no longer offers this game."));
    else if (!document.querySelector(".play-on")) openDialog(game, start);
  } catch (error) {
    loading = null;
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Game} game */
function opponents(game) {
  const screen = game.shared_screen
    ? gettext("Play side by side on this device.")
    : gettext("Pass this device back and forth. Each side sees only its own pieces.");
  return [
    game.bots.length > 0 && ["computer", gettext("Computer"), gettext("Play starts at once.")],
    ["friend", gettext("A friend"), gettext("You get a link to send. The match is not listed.")],
    (game.shared_screen || game.hand_over) && ["screen", gettext("Same screen"), screen],
  ]
    .filter((choice) => choice !== false)
    .map(([value = "", title = "", description = ""]) => ({ value, title, description }));
}

/** @param {Game} game @param {Start} start */
function openDialog(game, { route, start, sides, seat = 0, title }) {
  const opponent = chips(gettext("Opponent"), opponents(game), "computer", showFields);
  const levels = game.bots.map((value) => ({ value, title: levelName(value) }));
  const level = chips(pgettext("of the computer", "Level"), levels, preferredLevel(game), () => {});
  const named = sides.map((name, number) => ({ value: String(number), title: name }));
  const side = setOptions(el("select", { name: "side" }), named, String(seat));
  const sideField = field(gettext("Your side"), side);
  const clock = game.realtime ? null : clockPicker(false);
  const submit = el("button", { class: "button primary", autofocus: true });
  const kind = () => (sides.length > 1 ? opponent.value() : "alone");

  function showFields() {
    opponent.node.hidden = kind() === "alone";
    level.node.hidden = kind() !== "computer" || levels.length < 2;
    sideField.hidden = kind() === "alone" || kind() === "screen";
    submit.textContent = kind() === "friend" ? gettext("Create match") : gettext("Start match");
  }

  async function create() {
    const { id } = await api("POST", route, {
      ...start,
      seat: sideField.hidden ? undefined : Number(side.value),
      bot: kind() === "computer" ? level.value() : undefined,
      shared_screen: kind() === "screen",
      clock: clock?.value(),
      ready: game.realtime,
    });
    rememberChoices(game, { level: level.value() });
    location.assign(`/matches/${id}`);
  }

  const { dialog, open } = formDialog(submit, create, "play-on");
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  showFields();
  open({
    title: title ?? gettext("Play on from here"),
    fields: [
      opponent.node,
      level.node,
      el("div", { class: "field-row" }, sideField, clock?.menu),
      clock?.custom,
      el("p", { class: "hint" }, gettext("It is not rated, and counts in nobody’s results.")),
    ],
  });
}
