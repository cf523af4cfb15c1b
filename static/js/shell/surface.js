/** A canvas that fills an element, stays crisp, and draws only when asked. */

import { onThemeChange } from "../site/theme.js";

/**
 * @typedef {object} Surface
 * @property {HTMLCanvasElement} canvas
 * @property {CanvasRenderingContext2D} ctx
 * @property {number} width In CSS pixels.
 * @property {number} height In CSS pixels.
 * @property {number} ratio Device pixels for each CSS pixel.
 * @property {() => void} invalidate Asks for one frame.
 * @property {(event: {clientX: number, clientY: number}) => {x: number, y: number}} point
 *   Where a pointer is, in the coordinates that `draw` uses.
 * @property {() => void} destroy
 */

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether this person has asked for less motion. */
export function reducedMotion() {
  return motionQuery.matches;
}

/**
 * Fills `parent`, which must be positioned and get its size from CSS, with a canvas.
 * It is redrawn on a change of size, pixel ratio or theme, and on return to the tab.
 * @param {HTMLElement} parent
 * @param {(ctx: CanvasRenderingContext2D, now: number) => unknown} draw Paints a cleared canvas in
 *   CSS pixels, and returns true to ask for another frame. `now` is `performance.now()`. It is
 *   never called before `createSurface` returns, nor while the canvas has no area.
 * @returns {Surface}
 */
export function createSurface(parent, draw) {
  const canvas = document.createElement("canvas");
  canvas.style.cssText = "position:absolute;left:0;top:0;display:block;touch-action:none";
  parent.append(canvas);
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const listeners = new AbortController();
  const { signal } = listeners;
  let request = 0;

  /** @type {Surface} */
  const surface = { canvas, ctx, width: 0, height: 0, ratio: 1, invalidate, point, destroy };

  /** Gives the canvas a whole number of device pixels, so that it is never resampled. */
  function fit() {
    const ratio = devicePixelRatio;
    const across = Math.floor(parent.clientWidth * ratio);
    const down = Math.floor(parent.clientHeight * ratio);
    if (across === canvas.width && down === canvas.height && ratio === surface.ratio) return;
    Object.assign(canvas, { width: across, height: down });
    Object.assign(surface, { width: across / ratio, height: down / ratio, ratio });
    canvas.style.width = `${surface.width}px`;
    canvas.style.height = `${surface.height}px`;
  }

  function paint() {
    cancelAnimationFrame(request);
    request = 0;
    if (!surface.width || !surface.height) return;
    ctx.setTransform(surface.ratio, 0, 0, surface.ratio, 0, 0);
    ctx.clearRect(0, 0, surface.width, surface.height);
    if (draw(ctx, performance.now()) === true) invalidate();
  }

  function invalidate() {
    if (!request && !signal.aborted) request = requestAnimationFrame(paint);
  }

  /** Resizing blanks a canvas, so it is painted before the browser next shows it. */
  function refit() {
    fit();
    paint();
  }

  function watchRatio() {
    const changed = () => {
      refit();
      watchRatio();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", changed, { once: true, signal });
  }

  /** @type {Surface["point"]} */
  function point({ clientX, clientY }) {
    const bounds = canvas.getBoundingClientRect();
    return {
      x: ((clientX - bounds.left) * surface.width) / (bounds.width || 1),
      y: ((clientY - bounds.top) * surface.height) / (bounds.height || 1),
    };
  }

  function destroy() {
    listeners.abort();
    cancelAnimationFrame(request);
    size.disconnect();
    ignoreTheme();
    canvas.remove();
  }

  const size = new ResizeObserver(refit);
  size.observe(parent);
  const ignoreTheme = onThemeChange(invalidate);
  document.addEventListener("visibilitychange", invalidate, { signal });
  canvas.addEventListener("contextrestored", invalidate, { signal });
  watchRatio();
  fit();
  return surface;
}
