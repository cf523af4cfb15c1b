/** Pictures that are painted once at the size of tile on show, and copied from then on. */

/** @import { Ctx } from "./shapes.js" */

/** @param {number} width @param {number} height @param {CanvasRenderingContext2DSettings} [settings] */
export function blankPicture(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Ctx} */ (canvas.getContext("2d", settings));
}

export class Sprites {
  #pixels = 0;
  /** @type {Map<string, HTMLCanvasElement>} */
  #pictures = new Map();

  /** @param {number} pixels For each tile. */
  resize(pixels) {
    if (pixels !== this.#pixels) this.#pictures.clear();
    this.#pixels = pixels;
  }

  /**
   * @param {Ctx} ctx
   * @param {{x: number, y: number}} middle
   * @param {string} key Names everything that `paint` depends on.
   * @param {number} reach How far from its middle the picture goes, in tiles.
   * @param {(ctx: Ctx) => void} paint Paints about the origin.
   */
  draw(ctx, { x, y }, key, reach, paint) {
    const pixels = this.#pixels;
    const half = Math.ceil(reach * pixels);
    let picture = this.#pictures.get(key);
    if (!picture) {
      const blank = blankPicture(2 * half, 2 * half);
      blank.setTransform(pixels, 0, 0, pixels, half, half);
      paint(blank);
      picture = blank.canvas;
      this.#pictures.set(key, picture);
    }
    const [left, top] = [Math.round(x * pixels) - half, Math.round(y * pixels) - half];
    const size = (2 * half) / pixels;
    ctx.drawImage(picture, left / pixels, top / pixels, size, size);
  }
}
