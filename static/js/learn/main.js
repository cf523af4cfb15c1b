/** The lesson page: a game's own board in the match page's shell, on a lesson's socket. */

import { Live } from "../shell/live.js";
import { Log } from "../shell/log.js";
import { showConnection } from "../shell/parts/connection.js";
import { mute } from "../shell/parts/mute.js";
import { Shell } from "../shell/shell.js";
import { coach } from "./coach.js";
import { marks } from "./marks.js";
import { timer } from "./timer.js";
import { verdict } from "./verdict.js";

/** @import { Json, Mount } from "../shell/types.js" */

const root = /** @type {HTMLElement} */ (document.querySelector(".lesson"));
const { game, folder, lesson } = root.dataset;

/** @type {{mount: Mount}} */
const { mount } = await import(new URL(`../${folder}/main.js`, import.meta.url).href);

/** @type {Shell | undefined} */
let shell;

class LessonLive extends Live {
  /** Names the try, since a reconnection begins a new one. @param {Json} action @param {number} [seat] */
  act(action, seat) {
    return super.act({ ...action, attempt: shell?.present.match.id }, seat);
  }
}

/** A lesson has no stored past to fetch. */
class LessonLog extends Log {
  async reload() {
    this.pastFrames = [];
    this.lines = [];
  }
}

/** @param {Shell} started */
function padsIfOffered(started) {
  if (started.ui.pad) import("./gamepads.js").then((part) => part.gamepads(started));
}

const live = new LessonLive(`/ws/v1/lessons/${game}/${lesson}`, {
  snapshot(present) {
    if (shell) return shell.snapshot(present);
    shell = new Shell(root, live, mount, present);
    shell.log = new LessonLog(
      () => null,
      () => {},
    );
    shell.start([coach, marks, mute, timer, verdict, padsIfOffered]);
  },
  update: (present, events) => shell?.update(present, events),
  message: (message) => shell?.receive(message),
  connection: (connection) => showConnection(root, connection),
});
