/** Small pictures that are painted once and stamped many times. */

/** How far a sprite reaches from its centre, where a cell's sides are 100 away. */
export const REACH = 124;
/** Sprites are painted again only when the zoom has changed by this factor. */
const STEP = 1.6;
/** After a zoom, this many sprites are repainted each frame. The rest are stretched meanwhile. */
const RENEWED_A_FRAME = 8;

export class Sprites {
  /** @type {Map<number | string, HTMLCanvasElement>} */
  #made = new Map();
  #size = 0;
  #pixels = 0;
  #renewals = 0;

  /** Whether this frame has used a sprite that was made for another zoom. */
  get stretched() {
    return this.#renewals > RENEWED_A_FRAME;
  }

  /** Begins a frame. @param {number} pixels A cell's apothem, in device pixels. */
  fit(pixels) {
    // Nothing is renewed while a zoom is under way.
    this.#renewals = pixels === this.#pixels ? 0 : RENEWED_A_FRAME;
    this.#pixels = pixels;
    const wanted = (pixels * 2 * REACH) / 100;
    if (wanted <= this.#size && wanted * STEP + 1 > this.#size) return;
    this.#size = Math.ceil(wanted * (this.#size && wanted > this.#size ? STEP * 0.9 : 1));
  }

  /** Undefined if it is to be made now. @param {number | string} key */
  get(key) {
    const sprite = this.#made.get(key);
    const outgrown = sprite && sprite.width !== this.#size;
    return outgrown && ++this.#renewals <= RENEWED_A_FRAME ? undefined : sprite;
  }

  /** @param {number | string} key @param {(ctx: CanvasRenderingContext2D) => void} paint */
  make(key, paint) {
    const size = this.#size;
    const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
    sprite.addEventListener("contextrestored", () => this.#made.delete(key));
    const ctx = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
    const scale = size / 2 / REACH;
    ctx.setTransform(scale, 0, 0, scale, size / 2, size / 2);
    ctx.lineJoin = "round";
    paint(ctx);
    this.#made.set(key, sprite);
    return sprite;
  }
}
