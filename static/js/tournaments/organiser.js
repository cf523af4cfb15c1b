// The organiser's buttons, and the dialogs in which they forfeit, correct and remove.

import { field } from "../lobby/fields.js";
import { button, refiller, setText } from "../shell/widgets.js";
import { confirmAction } from "../site/confirm.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { fillField, levelField } from "./bot-fields.js";
import { byId, page } from "./live.js";
import { act, may, post } from "./role.js";
import { localTime } from "./times.js";

/** @import { Facts, Pairing, Standing, State } from "./types.js" */

const NOTE_LENGTH = 200;

function noteField() {
  const input = el("input", { name: "note", maxLength: NOTE_LENGTH, autocomplete: "off" });
  return {
    input,
    node: field(gettext("Reason"), input, gettext("Everyone can read it in the log.")),
  };
}

/** Radio buttons, of which one must be chosen. @param {string} title @param {string[][]} choices Value and label. */
function choice(title, choices) {
  const labels = choices.map(([value, label]) =>
    el("label", null, el("input", { type: "radio", name: "choice", required: true, value }), label),
  );
  const node = el("fieldset", null, el("legend", null, title), labels);
  return { node, value: () => node.querySelector(":checked")?.getAttribute("value") ?? "" };
}

/** @param {Pairing} pairing @param {Facts["format"]} format */
export function forfeit({ id, players: [first, second] }, format) {
  const who = choice(gettext("Who forfeits?"), [
    ["0", first],
    ["1", second],
    ["0 1", gettext("Both")],
  ]);
  const note = noteField();
  const effect = el(
    "p",
    null,
    format === "knockout"
      ? gettext("The match is aborted, and whoever forfeits is out.")
      : gettext("The match is aborted, and whoever forfeits is paused."),
  );
  confirmAction(
    gettext("Forfeit a match"),
    [who.node, effect, note.node],
    pgettext("verb", "Forfeit"),
    () =>
      post(`pairings/${id}/forfeit`, {
        seats: who.value().split(" ").map(Number),
        note: note.input.value,
      }),
  );
}

/** @param {Pairing} pairing @param {Facts["format"]} format */
export function correct({ id, result, players: [first, second] }, format) {
  const results = [
    ["first", gettext("%(name)s wins", { name: first })],
    ["second", gettext("%(name)s wins", { name: second })],
    ["draw", gettext("A draw")],
    ["first_by_forfeit", gettext("%(name)s wins by forfeit", { name: first })],
    ["second_by_forfeit", gettext("%(name)s wins by forfeit", { name: second })],
    ["both_forfeit", gettext("Both forfeit")],
  ].filter(([value]) => value !== result && !(value === "draw" && format === "knockout"));
  const right = choice(gettext("The right result"), results);
  const note = noteField();
  const effect = el("p", null, gettext("Ratings and rounds already paired stay as they are."));
  confirmAction(
    gettext("Correct a result"),
    [right.node, effect, note.node],
    pgettext("verb", "Correct"),
    () => post(`pairings/${id}/correct`, { result: right.value(), note: note.input.value }),
  );
}

/** @param {Standing} row */
export function remove({ id, name }) {
  const note = noteField();
  const effect = el("p", null, gettext("They forfeit any match in play, and cannot join again."));
  confirmAction(gettext("Remove %(name)s?", { name }), [effect, note.node], gettext("Remove"), () =>
    post(`entrants/${id}/remove`, { note: note.input.value }),
  );
}

/** @param {Facts} facts */
function addBots({ fill_to, bot, players }) {
  const fill = fillField(page.most_bots, fill_to || Math.max(players + 1, 2));
  const level = levelField(page.game.bots, bot);
  const effect = el("p", null, gettext("At the start, bots take the places that are still empty."));
  confirmAction(gettext("Bots"), [fill.node, level.node, effect], gettext("Save"), () =>
    post("bots", { fill_to: Number(fill.menu.value), bot: level.menu.value }),
  );
}

/** @param {boolean} started */
function finish(started) {
  const [title, effect, label] = started
    ? [
        gettext("End the tournament early?"),
        gettext("Nobody is paired again. Matches in play are played out, and count."),
        gettext("End it"),
      ]
    : [
        gettext("Call the tournament off?"),
        gettext("This cannot be undone."),
        gettext("Call it off"),
      ];
  confirmAction(title, [el("p", null, effect)], label, () => post("finish"));
}

/** @param {Facts} facts */
function advice({ status, starts_at, held_until, warnings, players, fill_to }) {
  if (held_until) return gettext("The hold lapses on %(time)s.", { time: localTime(held_until) });
  if (status !== "open") return gettext("It runs by itself. Forfeit or correct under Pairings.");
  if (Math.max(players, fill_to) < 2)
    return gettext("It takes two players to start. Share the link.");
  const bots =
    fill_to > players &&
    gettext("At the start, bots bring the field up to %(size)s.", { size: fill_to });
  const when = starts_at ? gettext("It starts by itself.") : gettext("Start when everyone is in.");
  return [when, bots, ...warnings].filter(Boolean).join(" ");
}

/** @returns {(state: State) => void} */
export function organiserPanel() {
  const refill = refiller(byId("organiser-actions"));
  return ({ facts }) => {
    const started = facts.status !== "open";
    byId("organiser").hidden = !page.you.organiser || Boolean(facts.ending);
    setText(byId("organiser-text"), advice(facts));
    refill([page.you.may, started, facts.fill_to, facts.bot, !started && facts.players], () => [
      may("start") && button(gettext("Start now"), () => act("start"), "primary"),
      may("bots") &&
        (facts.fill_to > 0 || facts.players < page.most_bots) &&
        button(facts.fill_to ? gettext("Change bots") : gettext("Add bots"), () => addBots(facts)),
      may("hold") &&
        button(pgettext("stop or allow the next round's start", "Hold"), () => act("hold")),
      may("release") &&
        button(
          pgettext("stop or allow the next round's start", "Release"),
          () => act("release"),
          "primary",
        ),
      may("finish") &&
        button(
          started ? gettext("End early") : gettext("Call off"),
          () => finish(started),
          "danger",
        ),
    ]);
  };
}
