// The house presets at the top of the lobby. Each opens the create dialog on its terms.

import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { openCreateDialog } from "./create.js";
import { byId, games } from "./feed.js";
import { house, houseEvents, removeHousePreset } from "./house.js";

/** @import { HousePreset } from "./house.js" */

/** @param {HousePreset} saved */
async function remove({ id, name }) {
  if (!confirm(gettext("Remove “%(name)s” for everyone?", { name }))) return;
  await removeHousePreset(id).catch((error) => toast(error.message));
}

/** @param {HousePreset} saved */
function draw(saved) {
  const game = games.get(saved.game);
  if (!game) return null;
  const rules = game.presets.find(({ name }) => name === saved.preset)?.title;
  const changed = Object.keys(saved.options).length > 0;
  const terms = [
    game.title,
    changed ? gettext("House rules") : rules,
    saved.clock && describeClock(saved.clock),
  ];
  const label = gettext("Remove %(name)s", { name: saved.name });
  return el(
    "li",
    { class: "card" },
    el(
      "button",
      { type: "button", class: "choose", onclick: () => openCreateDialog(game, saved) },
      el("img", { src: game.cover, alt: "", width: 64, height: 48 }),
      el("strong", null, el("bdi", null, saved.name)),
      el("small", null, terms.filter(Boolean).join(" · ")),
    ),
    house.editable &&
      el(
        "button",
        { type: "button", class: "remove", "aria-label": label, onclick: () => remove(saved) },
        "×",
      ),
  );
}

export function showHousePresets() {
  function show() {
    const rows = house.presets.map(draw).filter((row) => row !== null);
    byId("house").replaceChildren(...rows);
    byId("house").hidden = !rows.length;
  }
  houseEvents.addEventListener("change", show);
  show();
}
