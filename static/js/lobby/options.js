// The options in the create dialog: a few in sight, and the rest behind "More options".

import { el } from "../site/dom.js";
import { listText } from "../site/format.js";
import { api } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { field } from "./fields.js";
import { schemaFields } from "./schema-form.js";

/**
 * @param {import("./types.js").Game} game
 * @param {string} firstPreset
 * @param {() => void} onChange Called when the options have been edited or read from a file.
 * @param {Record<string, unknown>} [firstChanges] Laid over the first preset.
 */
export function optionsEditor(game, firstPreset, onChange, firstChanges = {}) {
  let preset = firstPreset;
  /** @type {Record<string, unknown>} */
  let values = {};
  let fromFile = false;
  const badge = el(
    "span",
    { class: "badge", hidden: true },
    pgettext("a match's options", "changed"),
  );
  const fields = el("div");
  const prominent = el("div", { class: "field-row" });
  const report = el("p", { class: "hint", role: "status" });
  const notes = el("ul", { class: "hint option-notes" });
  // It has no `accept`: iOS offers no file at all for an ending that it does not know.
  const picker = el("input", { type: "file", name: "option_file", onchange: readFile });

  const presetOptions = () => game.presets.find(({ name }) => name === preset)?.options ?? {};

  /** The preset, and the options that differ from it. */
  function choice() {
    const standard = presetOptions();
    const changes = Object.entries(values).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(standard[name]),
    );
    return { preset, options: Object.fromEntries(changes) };
  }

  function changed() {
    badge.hidden = Object.keys(choice().options).length === 0;
    onChange();
  }

  /** @param {Record<string, unknown>} options */
  function show(options) {
    values = { ...options };
    const all = schemaFields(game.options_schema, values, (name, value) => {
      values[name] = value;
      changed();
    });
    prominent.replaceChildren(...all.filter((each) => each.prominent).map(({ node }) => node));
    prominent.hidden = !prominent.firstChild;
    const rest = all.filter((each) => !each.prominent);
    fields.replaceChildren(
      ...[...new Set(rest.map(({ group }) => group))].flatMap((title) => {
        const nodes = rest.filter(({ group }) => group === title).map(({ node }) => node);
        const grid = el("div", { class: "option-fields" }, nodes);
        return title ? [el("h3", null, title), grid] : [grid];
      }),
    );
  }

  async function readFile() {
    const file = picker.files?.[0];
    if (!file) return;
    const form = new FormData();
    form.set("file", file);
    form.set("preset", preset);
    form.set("options", JSON.stringify(choice().options));
    try {
      const read = await api("POST", `games/${game.name}/options`, form);
      reset(preset, read.options, read.notes);
      fromFile = true;
      const said = { file: file.name, names: listText(read.ignored, "unit") };
      report.className = "hint";
      report.textContent = said.names
        ? gettext("Loaded %(file)s. Ignored: %(names)s.", said)
        : gettext("Loaded %(file)s.", said);
    } catch (error) {
      notes.replaceChildren();
      report.className = "problem";
      report.textContent = `${gettext("%(file)s was not loaded.", { file: file.name })} ${/** @type {Error} */ (error).message}`;
    }
    // So that the same file can be picked again once it is mended.
    picker.value = "";
  }

  /**
   * Start again from a preset.
   * @param {string} name
   * @param {Record<string, unknown>} [options] All the options, in place of the preset's.
   * @param {string[]} [reasons] Why they differ from it.
   */
  function reset(name, options, reasons = []) {
    preset = name;
    fromFile = false;
    report.textContent = "";
    notes.replaceChildren(...reasons.map((reason) => el("li", null, reason)));
    show(options ?? presetOptions());
    changed();
  }

  show({ ...presetOptions(), ...structuredClone(firstChanges) });
  badge.hidden = Object.keys(firstChanges).length === 0;
  const fileTitle = gettext("Load a file (%(endings)s)", { endings: game.option_files.join(", ") });
  const node = el(
    "details",
    null,
    el("summary", null, gettext("More options"), " ", badge),
    game.option_files.length > 0 &&
      el("div", { class: "option-file" }, field(fileTitle, picker), report, notes),
    fields,
  );
  // The browser can only point at a bad value that is in sight.
  node.addEventListener("invalid", () => node.toggleAttribute("open", true), true);
  return { node, prominent, choice, reset, fromFile: () => fromFile };
}
