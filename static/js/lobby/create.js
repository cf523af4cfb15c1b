// The dialog that creates a match. It opens ready to send, so a board is one more click away.

import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { levelName } from "../site/levels.js";
import { clockPicker } from "./clock.js";
import { chips, field, setOptions } from "./fields.js";
import { formDialog } from "./form-dialog.js";
import { house } from "./house.js";
import { houseSaver } from "./house-saver.js";
import { mapPicture } from "./map-picture.js";
import { lastChoices, pageTerms, preferredLevel, rememberChoices } from "./new-match.js";
import { optionsEditor } from "./options.js";

/** @typedef {import("./types.js").Game} Game */

const RANDOM_SIDE = { value: "random", title: pgettext("which side one plays", "Random") };
const SPECTATORS = [
  { value: "full", title: pgettext("spectators", "See all") },
  { value: "fair", title: pgettext("spectators", "No secrets") },
  { value: "none", title: pgettext("spectators", "Not allowed") },
];

/** @param {Game} game */
function opponents(game) {
  return [
    [
      "anyone",
      pgettext("opponent", "Anyone"),
      gettext("Your match is listed in the hall, for whoever comes first."),
    ],
    [
      "link",
      pgettext("opponent", "A friend"),
      gettext("You get a link to send. The match is not listed."),
    ],
    game.bots.length > 0 && ["computer", gettext("Computer"), gettext("Play starts at once.")],
    game.shared_screen && [
      "screen",
      gettext("Same screen"),
      gettext("Play side by side on this device."),
    ],
  ]
    .filter((choice) => choice !== false)
    .map(([value = "", title = "", description = ""]) => ({ value, title, description }));
}

/**
 * @param {Game} game
 * @param {import("./house.js").HousePreset} [saved] The terms to start from.
 * @param {import("./map-picture.js").CustomMap} [map] The map to play on.
 */
export function openCreateDialog(game, saved, map) {
  const presets = game.presets.map((each) => ({ ...each, value: each.name }));
  const firstPreset = saved?.preset ?? lastChoices(game).preset ?? "";
  const preset = chips(gettext("Rules"), presets, firstPreset, (name) =>
    picture ? picture.changePreset(name) : options.reset(name),
  );
  const firstOpponent = map ? "computer" : "anyone";
  const opponent = chips(gettext("Opponent"), opponents(game), firstOpponent, updateOpponentFields);
  const options = optionsEditor(game, preset.value(), optionsChanged, saved?.options);
  const picture = game.has_maps ? mapPicture(game, options, map) : null;
  const clock = game.realtime ? null : clockPicker(game.has_setup, saved?.clock);
  const levels = game.bots.map((value) => ({ value, title: levelName(value) }));
  const level = chips(pgettext("of the computer", "Level"), levels, preferredLevel(game), () => {});
  const side = setOptions(el("select", { name: "side" }), [RANDOM_SIDE]);
  const sideField = field(gettext("Your side"), side);
  const computers = el("select", { name: "computers", onchange: updateOpponentFields });
  const computersField = field(gettext("Computer players"), computers);
  const spectators = setOptions(el("select", { name: "spectators" }), SPECTATORS);
  const rated = el("input", { type: "checkbox", name: "rated", onchange: updateOpponentFields });
  const ratedField = field(
    gettext("Rated"),
    rated,
    gettext("For registered players. The result moves your rating."),
  );
  const ratedSide = el(
    "p",
    { class: "hint", "aria-live": "polite" },
    gettext("In a rated match the site chooses your side: the one that you have had least."),
  );
  const registered = document.querySelector(".lobby[data-account]") !== null;
  const submit = el("button", { class: "button primary", autofocus: true });
  const { dialog, problem, open, close } = formDialog(submit, create);
  let sidesAsked = 0;

  function optionsChanged() {
    listSides();
    picture?.refresh();
  }

  /** With one side there is nobody to play against. The menu of sides also holds "Random". */
  function opponentKind() {
    return side.length === 2 ? "alone" : opponent.value();
  }

  function updateOpponentFields() {
    const kind = opponentKind();
    const invites = kind === "anyone" || kind === "link";
    computersField.hidden = !invites || !levels.length || computers.length < 2;
    level.node.hidden = (kind !== "computer" && !computerCount()) || levels.length < 2;
    ratedField.hidden = !registered || !invites || computerCount() > 0;
    opponent.node.hidden = kind === "alone";
    ratedSide.hidden = !rated.checked || ratedField.hidden;
    picture?.setRated(!ratedSide.hidden);
    sideField.hidden = kind === "alone" || kind === "screen";
    side.disabled = !ratedSide.hidden;
    if (side.disabled) side.value = RANDOM_SIDE.value;
    side.options[0]?.replaceChildren(side.disabled ? gettext("Set for you") : RANDOM_SIDE.title);
    submit.textContent = invites ? gettext("Create match") : gettext("Start match");
  }

  /** How many seats go to the computer in a match that also waits for people. */
  function computerCount() {
    return computersField.hidden ? 0 : Number(computers.value);
  }

  /** Gives the computer the last seats. @param {string} id @param {number} own */
  async function seatComputers(id, own) {
    const { seats } = await api("GET", `matches/${id}`);
    const others = [...seats.keys()].filter((seat) => seat !== own);
    for (const seat of others.slice(Math.max(others.length - computerCount(), 1))) {
      await api("POST", `matches/${id}/seats/${seat}/bot`, { level: level.value() });
    }
  }

  /** The options decide the sides. Asking for them also finds options that do not go together. */
  async function listSides() {
    const asked = ++sidesAsked;
    try {
      /** @type {{sides: string[]}} */
      const { sides } = await api("POST", `games/${game.name}/sides`, options.choice());
      if (asked !== sidesAsked) return;
      setOptions(side, [
        RANDOM_SIDE,
        ...sides.map((title, seat) => ({ title, value: String(seat) })),
      ]);
      const counts = sides.slice(1).map((_, n) => ({
        title: String(n || pgettext("computer players", "None")),
        value: `${n}`,
      }));
      setOptions(computers, counts);
      updateOpponentFields();
      problem.textContent = "";
    } catch (error) {
      if (asked === sidesAsked) problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  async function create() {
    const kind = opponentKind();
    const { id, seat } = await api("POST", "matches", {
      ...pageTerms(game),
      ...(await (picture ?? options).choice()),
      clock: clock?.value(),
      spectators: spectators.value,
      seat: side.value === RANDOM_SIDE.value ? side.value : Number(side.value),
      listed: kind !== "link" && kind !== "screen",
      bot: kind === "computer" ? level.value() : undefined,
      rated: rated.checked && !ratedField.hidden,
      shared_screen: kind === "screen",
    });
    // The match exists by now. Any seat left open by a failure can be filled on its page.
    if (computerCount()) await seatComputers(id, seat).catch(() => {});
    rememberChoices(game, { preset: preset.value(), level: level.value() });
    location.assign(`/matches/${id}`);
  }

  const houseTerms = () => ({ game: game.name, ...options.choice(), clock: clock?.value() });
  dialog.addEventListener("close", () => picture?.destroy());
  updateOpponentFields();
  listSides();
  open({
    title: saved?.name ?? gettext("Play %(game)s", { game: game.title }),
    cover: el("img", { src: game.cover, alt: "", width: 112, height: 63 }),
    fields: [
      preset.node,
      picture?.node,
      options.prominent,
      opponent.node,
      level.node,
      el(
        "div",
        { class: "field-row" },
        sideField,
        computersField,
        clock?.menu,
        field(gettext("Spectators"), spectators),
      ),
      clock?.custom,
      ratedField,
      ratedSide,
      options.node,
      house.editable && houseSaver(houseTerms, close),
    ],
  });
}
