// The form for a new tournament. With a name, it is ready to send.

import { chips, field } from "../lobby/fields.js";
import { el } from "../site/dom.js";
import { api } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { fillField } from "./bot-fields.js";
import {
  data,
  formatFields,
  gameFields,
  numberIn,
  numberInput,
  rulesOf,
  tickBox,
} from "./new-fields.js";

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const games = new Map(
  data.games
    .filter((game) => rulesOf(game).length > 0)
    .map((game) => [game.name, gameFields(game)]),
);

const name = el("input", {
  name: "title",
  required: true,
  maxLength: data.lengths.name,
  autocomplete: "off",
});
const description = el("textarea", { rows: 3, maxLength: data.lengths.description });
const titles = [...games].map(([value, { game }]) => ({ value, title: game.title }));
const game = chips(gettext("Game"), titles, "", showGame);
const [gameSlot, levelSlot] = [el("div"), el("div")];
const pause = numberInput("break_seconds", { min: 0 });
const format = formatFields((chosen) => {
  pause.placeholder = String(chosen === "arena" ? data.breaks.arena : data.breaks.round);
});
const start = el("input", { type: "datetime-local", name: "starts_at" });
const scoring = chips(
  gettext("Scoring"),
  [
    { value: "standard", title: "1 – ½ – 0", description: data.scorings.standard },
    { value: "6-3-1", title: "6 – 3 – 1", description: data.scorings["6-3-1"] },
  ],
  "standard",
  () => {},
);
const fill = fillField(data.most_bots);
const bots = el("div", { class: "field-row" }, fill.node, levelSlot);
const [rated, unlisted] = [tickBox("rated"), tickBox("unlisted")];
const problem = el("p", { class: "problem", role: "alert" });
const submit = el("button", { class: "button primary" }, gettext("Create tournament"));

/** Each game keeps its own fields, so looking at another loses nothing. */
function showGame() {
  const fields = games.get(game.value());
  gameSlot.replaceChildren(fields?.node ?? "");
  levelSlot.replaceChildren(fields?.level ?? "");
  levelSlot.hidden = fill.menu.value === "0";
  bots.hidden = rated.checked || !fields?.game.bots.length;
}

/** @param {SubmitEvent} event */
async function create(event) {
  event.preventDefault();
  if (submit.disabled) return;
  submit.disabled = true;
  try {
    const { id } = await api("POST", "tournaments", {
      name: name.value,
      description: description.value,
      ...games.get(game.value())?.value(),
      ...format.value(),
      ...(start.value && { starts_at: start.value, time_zone: zone }),
      scoring: scoring.value(),
      break_seconds: numberIn(pause) ?? Number(pause.placeholder),
      fill_to: bots.hidden ? 0 : Number(fill.menu.value),
      rated: rated.checked,
      listed: !unlisted.checked,
    });
    location.assign(`/tournaments/${id}`);
  } catch (error) {
    problem.textContent = /** @type {Error} */ (error).message;
    submit.disabled = false;
    submit.focus();
  }
}

const more = el(
  "details",
  null,
  el("summary", null, gettext("Scoring, bots and more")),
  el(
    "div",
    { class: "form-part" },
    scoring.node,
    field(
      gettext("Break in seconds"),
      pause,
      gettext("Between rounds, or after each match of an arena."),
    ),
    field(
      gettext("Rated"),
      rated,
      gettext("For registered players, with no bots. Results move ratings."),
    ),
    bots,
    field(gettext("Link only"), unlisted, gettext("Only those with the link can find it.")),
    el("label", { class: "field" }, gettext("Description"), description),
  ),
);
// The browser can only point at a bad value that is in sight.
more.addEventListener("invalid", () => more.toggleAttribute("open", true), true);
for (const control of [rated, fill.menu]) control.addEventListener("change", showGame);
addEventListener("pageshow", () => submit.toggleAttribute("disabled", false));

const startHint = gettext("In your time zone, %(zone)s. Leave it empty to start it yourself.", {
  zone,
});
const choices = el(
  "div",
  { class: "create-choices" },
  field(gettext("Name"), name),
  game.node,
  gameSlot,
  format.nodes,
  field(pgettext("when a tournament begins", "Start"), start, startHint),
  more,
);
showGame();
document
  .getElementById("new-tournament")
  ?.append(el("form", { onsubmit: create }, choices, el("footer", null, problem, submit)));
