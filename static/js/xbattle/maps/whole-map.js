/** What changes or takes the whole map at once: its shape, a random one, and `.xbt` files. */

import { el } from "../../site/dom.js";
import { api, send } from "../../site/http.js";
import { fromJson, reshaped, toJson } from "./sheet.js";
import { slot } from "./slots.js";

/** @import { EditHistory } from "./history.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {EditHistory} history */
export function askForShape(history) {
  const form = slot("shape");
  const { tiling, width, height, wrap, relief } = form.elements;
  const { sheet } = history;
  [tiling.value, relief.value, wrap.checked] = [sheet.tiling, sheet.relief, sheet.wrap];
  [width.value, height.value] = [sheet.width, sheet.height];
  form.onsubmit = () => {
    const size = { width: width.valueAsNumber, height: height.valueAsNumber };
    const look = { tiling: tiling.value, relief: relief.value, wrap: wrap.checked };
    history.finish(reshaped(sheet, { ...size, ...look }));
  };
  form.closest("dialog").showModal();
}

/** A generated map of the same shape, for as many sides. @param {Sheet} sheet */
export async function randomSheet({ tiling, width, height, wrap, relief, cells }) {
  const seats = new Set(cells.flatMap(({ force }) => force?.[0] ?? []));
  const options = {
    ...{ tiling, wrap, boardx: width, boardy: height, sides: Math.max(seats.size, 2) },
    ...(relief === "forest" && { hills: 0, forest: 3 }),
  };
  return fromJson((await api("POST", "games/xbattle/map", { options })).map);
}

/** Opens a board file, and tells what was left out of it. @param {File} file @param {EditHistory} history */
export async function openFile(file, history) {
  const form = new FormData();
  form.set("file", file);
  form.set("game", "xbattle");
  const { map, notes } = await api("POST", "maps/read", form);
  history.finish(fromJson(map));
  slot("file-notes").replaceChildren(
    ...notes.map((/** @type {string} */ note) => el("li", null, note)),
  );
  if (notes.length) slot("file-notes").closest("dialog").showModal();
}

/** @param {Sheet} sheet @param {string} name */
export async function exportFile(sheet, name) {
  const response = await send("POST", "maps/file", { game: "xbattle", map: toJson(sheet) });
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: `${name}.xbt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
