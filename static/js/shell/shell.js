/** One open match: joins the live state, the log, the replay and the game's board. */

import { api } from "../site/http.js";
import { gettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";
import { announce, toast } from "../site/toast.js";
import { guardDoubleTaps } from "./double-tap-guard.js";
import { keepKeysForGame, rescueFocus } from "./focus.js";
import { Log } from "./log.js";
import { Replay } from "./replay.js";
import { play } from "./sound.js";
import { describeCommon, handedTo, isOver } from "./wording.js";

/** @import { Live, LiveState } from "./live.js" */
/** @import { Frame, GameEvent, GameUi, Json, MatchFacts, Mount, Page } from "./types.js" */

/**
 * What parts of the page can listen for, and what each is told.
 * @typedef {object} Topics
 * @property {Frame} frame A frame is on show, or the game asked for its texts to be read again.
 * @property {MatchFacts} facts Names, clocks, offers or this person's seats have changed.
 * @property {number} time Server time, ten times a second.
 * @property {GameEvent} event Something has just happened in the live match.
 * @property {Json} message A socket message that the shell has no use for.
 * @property {{text: string, seen(): void}} hint
 */

const TIME_MS = 100;

export class Shell {
  /** @type {Map<keyof Topics, ((value: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Set<string>} */
  #hinted = new Set();
  #mount;

  /** @param {HTMLElement} root @param {Live} live @param {Mount} mount @param {LiveState} present */
  constructor(root, live, mount, present) {
    this.root = root;
    this.live = live;
    this.present = present;
    this.#mount = mount;
    this.log = new Log(
      (event) => this.describe(event),
      () => this.show(),
      "screen" in root.dataset ? "fair" : null,
    );
    this.replay = new Replay(this);
    this.frame = this.#compose([], true);
    this.ui = this.#mountGame();
  }

  /** Adds the page's parts, and shows the first frame. @param {((shell: Shell) => void)[]} parts */
  start(parts) {
    guardDoubleTaps();
    keepKeysForGame();
    rescueFocus();
    for (const part of parts) part(this);
    this.snapshot(this.present);
    setInterval(() => {
      if (this.#rate() !== this.frame.rate) this.show();
      this.#emit("time", this.live.now());
    }, TIME_MS);
  }

  /** The element marked `data-slot="name"` in the page. @param {string} name */
  slot(name) {
    return /** @type {HTMLElement} */ (document.querySelector(`[data-slot="${name}"]`));
  }

  /** @template {keyof Topics} T @param {T} topic @param {(value: Topics[T]) => void} listener */
  on(topic, listener) {
    this.#listeners.set(topic, [...(this.#listeners.get(topic) ?? []), listener]);
  }

  /**
   * Acts on the match as it is now, whatever is on show. Games go through `Page.act` instead.
   * @type {Page["act"]}
   */
  async act(action, { seat, quiet } = {}) {
    const reply = await this.live.act(action, seat);
    if (!reply.ok && !quiet) {
      toast(reply.message);
      play("refuse");
    }
    return reply;
  }

  /**
   * Posts to one of this match's routes. A refusal is shown, and gives undefined.
   * @param {string} route
   * @param {Json} [body]
   * @returns {Promise<Json | null | undefined>}
   */
  post(route, body = {}) {
    const path = `matches/${this.present.match.id}/${route}`;
    return api("POST", path, body).catch((error) => toast(error.message));
  }

  /** @type {GameUi["describe"]} */
  describe(event) {
    return describeCommon(event, this.present.match) ?? this.ui.describe(event);
  }

  /** @param {LiveState} present */
  snapshot(present) {
    if (present.audience !== this.present.audience && this.replay.audience === null) {
      this.replay.pastFrame = null;
    }
    this.#adopt(present);
    this.log.reload(present, this.replay.audience);
    this.show([], true);
    this.#factsChanged();
  }

  /** @param {LiveState} present @param {GameEvent[]} events */
  update(present, events) {
    const before = this.present.match;
    const remounted = this.#adopt(present);
    this.log.append(present, events);
    const { status, tick_ms, start } = present.match;
    // Reload at the start for the opening view. At the end, reload to drop a real-time match's
    // fleeting events, or the alternating views of a device that was passed round.
    if (status !== before.status && (before.status === "waiting" || tick_ms || start?.hand_over)) {
      this.log.reload(present, null);
    }
    this.show(this.replay.pastFrame ? [] : events, remounted);
    for (const event of events) this.#emit("event", event);
    if (present.match !== before) this.#factsChanged();
  }

  /** @param {Json} message */
  receive(message) {
    if (message.type !== "signal") this.#emit("message", message);
    else if (!this.replay.pastFrame) this.ui.onSignal?.(message.seat, message.data);
  }

  /** Hands the game the moment on show. @param {GameEvent[]} [events] @param {boolean} [jump] */
  show(events = [], jump = false) {
    this.frame = this.#compose(events, jump);
    this.root.toggleAttribute("data-interactive", this.frame.interactive);
    this.root.toggleAttribute("data-looking-back", this.replay.pastFrame !== null);
    this.ui.show(this.frame);
    this.#emit("frame", this.frame);
  }

  /** @template {keyof Topics} T @param {T} topic @param {Topics[T]} value */
  #emit(topic, value) {
    for (const listener of this.#listeners.get(topic) ?? []) listener(value);
  }

  #factsChanged() {
    this.root.dataset.status = this.present.match.status;
    this.#emit("facts", this.present.match);
    this.#emit("time", this.live.now());
  }

  /** Takes the new state, and tells whether a new id, options or side made the game mount anew. @param {LiveState} present */
  #adopt(present) {
    const [before, after] = [this.present.match.options, present.match.options];
    const sameMatch = present.match.id === this.present.match.id;
    const sameSide = handedTo(present) === handedTo(this.present);
    this.present = present;
    const sameOptions = before === after || JSON.stringify(before) === JSON.stringify(after);
    if (sameMatch && sameOptions && sameSide) return false;
    this.ui.destroy();
    this.ui = this.#mountGame();
    return true;
  }

  #rate() {
    const { match } = this.present;
    if (!match.tick_ms) return 1;
    if (isOver(match) || this.replay.pastFrame) return this.replay.playing ? this.replay.speed : 0;
    // The server ends a countdown. This page's estimate of its time can be ahead, and an order
    // sent on that estimate would be refused.
    const held = match.paused || match.starts_at !== undefined;
    return match.status === "playing" && !held ? 1 : 0;
  }

  /** @param {GameEvent[]} events @param {boolean} jump @returns {Frame} */
  #compose(events, jump) {
    const { match } = this.present;
    const handed = handedTo(this.present);
    const seats = handed === undefined ? this.present.seats : [handed];
    const { pastFrame } = this.replay;
    const { view, step } = pastFrame ?? this.present;
    const audience = (pastFrame ? this.replay.audience : null) ?? handed ?? this.present.audience;
    const interactive =
      !pastFrame &&
      seats.length > 0 &&
      match.status === "playing" &&
      !("embed" in this.root.dataset);
    return { view, events, jump, step, match, audience, seats, interactive, rate: this.#rate() };
  }

  /** @returns {GameUi} */
  #mountGame() {
    const [stage, panel] = [this.slot("stage"), this.slot("panel")];
    stage.replaceChildren();
    panel.replaceChildren();
    const { match } = this.present;
    const ui = this.#mount({
      stage,
      panel,
      match,
      act: async (action, options) => {
        if (!this.replay.pastFrame) return this.act(action, options);
        const message = gettext("You are looking at an earlier move. Return to the game to play.");
        if (!options?.quiet) toast(message);
        return { ok: false, code: "browsing", message };
      },
      signal: (data, seat) => this.frame.interactive && this.live.signal(data, seat),
      toast,
      announce,
      hint: (key, text) => this.#hint(`hint.${match.game}.${key}`, text),
      refresh: () => this.#emit("frame", this.frame),
      latency: () => this.live.socket.latency,
      history: () => this.log.eventsUntil(this.frame.step),
    });
    if (ui.tools) (this.slot("tools") ?? panel).append(ui.tools);
    const aspect = ui.aspect ?? (match.tick_ms ? 0 : 1);
    this.root.style.setProperty("--aspect", String(aspect || 1));
    this.root.dataset.shape = aspect ? (aspect > 1.1 ? "wide" : "square") : "fluid";
    return ui;
  }

  /** @param {string} key @param {string} text */
  #hint(key, text) {
    if (this.#hinted.has(key) || getPref(key, false)) return;
    this.#hinted.add(key);
    // A game may ask while it mounts, before any part listens.
    queueMicrotask(() => this.#emit("hint", { text, seen: () => setPref(key, true) }));
  }
}
