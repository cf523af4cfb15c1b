// The moving pictures on the games' cards: recorded play, drawn by each game's own preview.

import { doubleTaps } from "../shell/double-tap.js";
import { merge } from "../shell/patch.js";
import { el } from "../site/dom.js";
import { getPref, setPref } from "../site/prefs.js";
import { onThemeChange } from "../site/theme.js";
import { loadPreview } from "./previews.js";

/** @import { Json, Preview } from "../shell/types.js" */

/**
 * As `lobby/clips.py` writes it.
 * @typedef {object} Clip
 * @property {number[]} pixels
 * @property {number} zoom
 * @property {number} opens_at
 * @property {number} frame_ms
 * @property {Json} options
 * @property {Json} view
 * @property {Json[]} patches
 */

const LAST_FRAME_MS = 2000;
/** The most of its time that one picture spends drawing. A slow device shows frames for longer. */
const CPU_SHARE = 0.05;
const PAUSED = "lobby.paused";

const LESS_MOTION = "(prefers-reduced-motion: reduce)";

/** It asks a new list, since in Chromium reading `matches` can cancel that list's `change` event. */
const wantsLessMotion = () => matchMedia(LESS_MOTION).matches;

class ClipPlayer {
  canvas;
  #clip;
  #preview;
  #views;
  #frame;
  #timer = 0;

  /** @param {Clip} clip @param {Preview} preview */
  constructor(clip, preview) {
    const [width, height] = clip.pixels;
    this.canvas = el("canvas", { width, height, style: { scale: String(clip.zoom) } });
    this.#clip = clip;
    this.#preview = preview;
    let { view } = clip;
    this.#views = [view];
    for (const patch of clip.patches) {
      view = merge(view, patch);
      this.#views.push(view);
    }
    this.#frame = clip.opens_at;
    this.draw();
  }

  draw() {
    this.#preview(this.canvas, this.#views[this.#frame], this.#clip.options);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (playing) {
      this.#timer ||= window.setTimeout(() => this.#advance(), this.#clip.frame_ms);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #advance() {
    const began = performance.now();
    this.#frame = (this.#frame + 1) % this.#views.length;
    this.draw();
    const shownFor = this.#frame === this.#views.length - 1 ? LAST_FRAME_MS : this.#clip.frame_ms;
    const wait = Math.max(shownFor, (performance.now() - began) / CPU_SHARE);
    this.#timer = window.setTimeout(() => this.#advance(), wait);
  }
}

/**
 * Loads a picture when it first comes into sight, and plays it only while it can be seen.
 * If anything fails to load, the game's cover stays.
 * @param {HTMLElement} picture
 * @returns {() => void} Starts or stops it, after a change to whether pictures may move.
 */
function showClip(picture) {
  const { clip: address = "", preview: game = "" } = picture.dataset;
  /** @type {ClipPlayer | undefined} */
  let player;
  let requested = false;
  let inSight = false;

  async function load() {
    requested = true;
    const download = fetch(address).then((response) => response.json());
    const [clip, preview] = await Promise.all([download.catch(() => null), loadPreview(game)]);
    if (!clip || !preview) return;
    player = new ClipPlayer(clip, preview);
    picture.append(player.canvas);
    onThemeChange(() => player?.draw());
    update();
  }

  function update() {
    const seen = inSight && !document.hidden;
    if (seen && !requested) load();
    player?.setPlaying(seen && !wantsLessMotion() && !getPref(PAUSED, false));
  }

  new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? false;
    update();
  }).observe(picture);
  return update;
}

/** @param {HTMLElement} pause The button that stops them all. */
export function showClips(pause) {
  const pictures = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-clip]")
  );
  const isRepeat = doubleTaps();
  const updates = [...pictures].map(showClip);

  function updateAll() {
    pause.hidden = wantsLessMotion() || !pictures.length;
    pause.setAttribute("aria-pressed", String(getPref(PAUSED, false)));
    for (const update of updates) update();
  }

  pause.addEventListener("click", (event) => {
    if (isRepeat(event)) return;
    setPref(PAUSED, !getPref(PAUSED, false));
    updateAll();
  });
  document.addEventListener("visibilitychange", updateAll);
  matchMedia(LESS_MOTION).addEventListener("change", updateAll);
  updateAll();
}
