/** The match page: loads the game, connects, and starts the shell on the first snapshot. */

import { gettext } from "../site/i18n.js";
import { Live } from "./live.js";
import { showConnection } from "./parts/connection.js";
import { BOARD_PARTS, PAGE_PARTS, SCREEN_PARTS } from "./parts.js";
import { Shell } from "./shell.js";

const root = /** @type {HTMLElement} */ (document.querySelector(".match"));
const { match: id = "", folder, embed, screen } = root.dataset;

/** @type {{mount: import("./types.js").Mount}} */
const { mount } = await import(new URL(`../${folder}/main.js`, import.meta.url).href).catch(
  (error) => {
    showConnection(root, { state: "closed", message: gettext("The game could not be loaded.") });
    throw error;
  },
);

/** @type {Shell | undefined} */
let shell;

function parts() {
  if (screen !== undefined) return SCREEN_PARTS;
  return embed === undefined ? [...BOARD_PARTS, ...PAGE_PARTS] : BOARD_PARTS;
}

const live = new Live(`/ws/v1/matches/${id}${screen === undefined ? "" : "?audience=fair"}`, {
  snapshot(present) {
    if (shell) return shell.snapshot(present);
    shell = new Shell(root, live, mount, present);
    shell.start(parts());
  },
  update: (present, events) => shell?.update(present, events),
  message: (message) => shell?.receive(message),
  connection: (connection) => showConnection(root, connection),
});
