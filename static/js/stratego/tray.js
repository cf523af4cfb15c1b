/** The setup panel: the pieces still to place, and the buttons. */

import { play } from "../shell/sound.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { pieceIcon } from "./art/sprites.js";
import { remaining } from "./draft.js";
import {
  capitalised,
  marshalNumber,
  RANK_NAMES,
  rankLabel,
  ranksOf,
  rankTitle,
  sizeOf,
} from "./ranks.js";
import { openSavedSetups } from "./saved-setups.js";

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./setup-editor.js").SetupEditor} editor
 * @param {import("./drag.js").Dragging} dragging
 * @param {() => void} changed
 * @param {() => void} focusBoard Where the keyboard goes on to, from a rank or from Start.
 */
export function createTray(page, state, editor, dragging, changed, focusBoard) {
  const army = () => state.frame?.view.army ?? {};
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => el("button", { class: "button", onclick }, label);
  const fill = button(pgettext("place the rest of the army", "Fill"), editor.fill);
  const shuffle = button(gettext("Shuffle"), editor.shuffle);
  const remove = button(gettext("Remove"), () =>
    state.selected
      ? editor.remove(state.selected)
      : page.toast(gettext("Pick a piece on the board first.")),
  );
  const clear = button(pgettext("take all pieces off", "Clear"), editor.clear);
  const undo = button(gettext("Undo"), editor.undo);
  const saved = button(gettext("Setups"), () =>
    openSavedSetups(page.stage, editor, army(), state.seat ?? 0),
  );
  const start = button(pgettext("begin to play", "Start"), editor.start);
  const ranks = el("div", {
    class: "stratego-ranks",
    role: "group",
    "aria-label": gettext("Tray"),
  });
  for (const each of [fill, shuffle, clear, saved]) each.classList.add("whole-setup");
  const all = [fill, shuffle, remove, clear, undo, saved, start];
  const buttons = el("div", { class: "stratego-buttons" }, all);
  const element = el("div", { class: "stratego-tray" }, ranks, buttons);
  /** @type {ReturnType<typeof createSlot>[]} */
  let slots = [];
  let builtFor = "";
  const hasKeyboard = () => element.querySelector(":focus-visible") !== null;

  /** @param {number} seat @param {string} rank */
  function createSlot(seat, rank) {
    let dragged = false;
    const icon = pieceIcon(seat, rank);
    const count = el("span", { class: "stratego-count" });
    const name = el("span", { class: "stratego-name" }, rankTitle(rank));
    const slot = el("button", { dataset: { rank }, title: rankTitle(rank) }, icon, count, name);
    for (const press of ["pointerdown", "keydown"]) {
      slot.addEventListener(press, () => {
        dragged = false;
      });
    }
    slot.addEventListener("click", () => dragged || hold(rank));
    const detach = dragging.fromTray(icon, { seat, rank }, () => {
      dragged = true;
    });
    return { rank, slot, count, detach };
  }

  /** @param {string} rank */
  function hold(rank) {
    if (!remaining(editor.draft(), army())[rank]) {
      page.toast(gettext("You have no %(rank)s left to place.", { rank: RANK_NAMES[rank] }));
      return;
    }
    state.held = state.held === rank ? null : rank;
    state.selected = null;
    play("select");
    changed();
    if (state.held && hasKeyboard()) focusBoard();
  }

  function destroy() {
    for (const { detach } of slots) detach();
  }

  function show() {
    if (state.mode !== "arrange" && hasKeyboard()) focusBoard();
    if (state.mode !== "arrange" && !element.hidden) page.panel.scrollTop = 0;
    element.hidden = state.mode !== "arrange";
    if (element.hidden) return;
    const wanted = `${state.seat} ${marshalNumber()}`;
    if (wanted !== builtFor) {
      builtFor = wanted;
      destroy();
      slots = ranksOf(army()).map((rank) => createSlot(state.seat ?? 0, rank));
      ranks.replaceChildren(...slots.map(({ slot }) => slot));
    }
    const left = remaining(editor.draft(), army());
    for (const { rank, slot, count } of slots) {
      count.textContent = `×${left[rank]}`;
      slot.classList.toggle("spent", !left[rank]);
      slot.ariaLabel = gettext("%(rank)s, %(count)s left", {
        rank: capitalised(rankLabel(rank)),
        count: left[rank],
      });
      slot.ariaPressed = String(state.held === rank);
    }
    const complete = sizeOf(left) === 0;
    // Not `disabled`, so that the keyboard keeps its place in the row.
    fill.ariaDisabled = String(complete);
    remove.ariaDisabled = String(!state.selected);
    fill.classList.toggle("primary", !complete);
    start.classList.toggle("primary", complete);
  }

  return { element, show, destroy };
}
