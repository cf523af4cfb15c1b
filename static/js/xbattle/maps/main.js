/** XBattle's map editor: joins the map, the board, the tools and the buttons. */

import { openCreateDialog } from "../../lobby/create.js";
import { HANDED_MAP } from "../../lobby/map-picture.js";
import { guardDoubleTaps } from "../../shell/double-tap-guard.js";
import { gettext } from "../../site/i18n.js";
import { getPref, setPref } from "../../site/prefs.js";
import { toast } from "../../site/toast.js";
import { icon } from "../icons.js";
import { MapBoard } from "./board.js";
import { EditHistory } from "./history.js";
import { trackInput } from "./input.js";
import { createReview } from "./review.js";
import { createSaving } from "./saving.js";
import { blankSheet, fromJson, toJson } from "./sheet.js";
import { pageData, slot } from "./slots.js";
import { createTools } from "./tools.js";
import { askForShape, exportFile, openFile, randomSheet } from "./whole-map.js";

const ZOOM_STEP = 1.5;

const saved = pageData("saved-map");
const history = new EditHistory(saved ? fromJson(saved.map) : blankSheet(), show);
const board = new MapBoard(slot("board"), history.sheet);
const tools = createTools();
const review = createReview(board);
const saving = createSaving(saved, history);

/** @param {boolean} finished False in the middle of a stroke. */
function show(finished) {
  board.show(history.sheet);
  if (!finished) return;
  // A disabled button would lose the focus.
  slot("undo").ariaDisabled = String(!history.canUndo);
  slot("redo").ariaDisabled = String(!history.canRedo);
  tools.showRelief(history.sheet.relief);
  review(history.sheet);
  saving.show();
}

/** @param {number} factor */
function zoom(factor) {
  const { camera, cursor } = board.state;
  camera.zoomBy(factor);
  if (cursor !== null) camera.reveal(cursor);
  board.surface.invalidate();
}

/** @type {Record<string, () => unknown>} By each button's slot. */
const COMMANDS = {
  undo: () => history.undo(),
  redo: () => history.redo(),
  zoomIn: () => zoom(ZOOM_STEP),
  zoomOut: () => zoom(1 / ZOOM_STEP),
  save: saving.save,
  share: saving.share,
  reshape: () => askForShape(history),
  random: async () => history.finish(await randomSheet(history.sheet)),
  clear() {
    history.finish(blankSheet(history.sheet));
    toast(gettext("The map is cleared. Undo brings it back."));
  },
  open: () => slot("file").click(),
  export: () => exportFile(history.sheet, saving.name()),
  play: () =>
    openCreateDialog(pageData("game"), undefined, {
      name: saving.name(),
      map: toJson(history.sheet),
    }),
};

/** @param {() => unknown} command */
async function run(command) {
  if (slot("menu").matches(":popover-open")) slot("menu").hidePopover();
  try {
    await command();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {KeyboardEvent} event */
function commandFor({ key, ctrlKey, metaKey, shiftKey, altKey, target }) {
  const typing = target instanceof Element && target.matches("select, [type=text]");
  const letter = key.toLowerCase();
  if (altKey || document.querySelector("dialog[open]")) return undefined;
  if (!ctrlKey && !metaKey) {
    const plain = {
      ...tools.shortcuts,
      "+": COMMANDS.zoomIn,
      "=": COMMANDS.zoomIn,
      "-": COMMANDS.zoomOut,
    };
    return typing ? undefined : Reflect.get(plain, letter);
  }
  if (letter === "s") return COMMANDS.save;
  if (target === slot("name")) return undefined;
  return Reflect.get({ z: shiftKey ? COMMANDS.redo : COMMANDS.undo, y: COMMANDS.redo }, letter);
}

for (const [name, command] of Object.entries(COMMANDS)) {
  slot(name).addEventListener("click", () => run(command));
  if (slot(name).hasAttribute("aria-label")) slot(name).append(icon(name));
}
addEventListener("keydown", (event) => {
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  run(command);
});
slot("file").addEventListener("change", async () => {
  const [file] = slot("file").files;
  if (file) await run(() => openFile(file, history));
  slot("file").value = "";
});
slot("symmetry").addEventListener("change", () => board.mirror(slot("symmetry").value));
for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
trackInput(slot("board"), board, history, tools.brush);
guardDoubleTaps();

board.mirror(slot("symmetry").value);
saving.restoreDraft();
const handed = saved ? null : getPref(HANDED_MAP, null);
if (handed) {
  setPref(HANDED_MAP, null);
  history.finish(fromJson(handed));
  toast(gettext("This is the map from the form. Undo brings back what was here before."));
}
show(true);
slot("controls").disabled = false;
