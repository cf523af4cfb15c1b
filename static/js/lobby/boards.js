// Small live boards. Only those in sight are asked for, and each is drawn only when it changes.

import { merge } from "../shell/patch.js";
import { el } from "../site/dom.js";
import { loadPreview } from "./previews.js";
import { details, headline } from "./rows.js";

/** @import { Json } from "../shell/types.js" */
/** @import { Game, Row } from "./types.js" */

/** The most that the server sends to one socket. */
const MOST_BOARDS = 12;

export class SmallBoards {
  /** @type {Map<HTMLCanvasElement, {row: Row, visible: boolean}>} */
  #canvases = new Map();
  /** @type {Map<string, {view: Json, options: Json}>} */
  #positions = new Map();
  #asked = "";
  #ask;
  #visibility = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const known = this.#canvases.get(/** @type {HTMLCanvasElement} */ (target));
        if (known) known.visible = isIntersecting;
      }
      this.syncWatched();
    },
    { rootMargin: "0px 0px 150px" },
  );
  #size = new ResizeObserver((entries) => {
    for (const { target } of entries) this.#draw(/** @type {HTMLCanvasElement} */ (target));
  });

  /** @param {(ids: string[]) => void} ask Tells the server which boards are wanted. */
  constructor(ask) {
    this.#ask = ask;
    document.addEventListener("visibilitychange", () => this.syncWatched());
  }

  /** A match as a link with its board. @param {Row} row @param {Game} game */
  card(row, game) {
    const canvas = el("canvas", { width: 0, height: 0 });
    this.#canvases.set(canvas, { row, visible: false });
    this.#visibility.observe(canvas);
    this.#size.observe(canvas);
    return el(
      "li",
      { class: "board-card", dataset: { match: row.id } },
      el(
        "a",
        { href: `/matches/${row.id}` },
        el("span", { class: "small-board" }, el("img", { src: game.cover, alt: "" }), canvas),
        el("strong", null, headline(row)),
        " ",
        el("small", null, details(row, game)),
      ),
    );
  }

  /** Forgets the boards that have left the page, and asks for those in sight. */
  syncWatched() {
    const visible = [];
    for (const [canvas, known] of this.#canvases) {
      if (canvas.isConnected) {
        if (known.visible && !document.hidden) visible.push(known.row.id);
        continue;
      }
      this.#canvases.delete(canvas);
      this.#visibility.unobserve(canvas);
      this.#size.unobserve(canvas);
    }
    const ids = visible.slice(0, MOST_BOARDS);
    if (String(ids) === this.#asked) return;
    this.#asked = String(ids);
    for (const id of this.#positions.keys()) if (!ids.includes(id)) this.#positions.delete(id);
    this.#ask(ids);
  }

  /** After connecting. */
  askAgain() {
    this.#asked = "";
    this.syncWatched();
  }

  /** @param {Json} message */
  receive({ id, view, options, patch }) {
    const known = this.#positions.get(id);
    if (view) this.#positions.set(id, { view, options });
    else if (known) known.view = merge(known.view, patch);
    for (const [canvas, { row }] of this.#canvases) if (row.id === id) this.#draw(canvas);
  }

  /** @param {HTMLCanvasElement} canvas */
  async #draw(canvas) {
    const row = this.#canvases.get(canvas)?.row;
    if (!row || !this.#positions.has(row.id)) return;
    const paint = await loadPreview(row.game);
    const position = this.#positions.get(row.id);
    if (!paint || !position || !canvas.clientWidth) return;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    paint(canvas, position.view, position.options);
    canvas.dataset.drawn = "";
  }
}
