/** @import { Preview } from "../shell/types.js" */

/** @type {Map<string, Promise<Preview | null>>} */
const previews = new Map();

/**
 * A game's own drawing of a small board. Null if it cannot be loaded: the cover then stands for it.
 * @param {string} game
 */
export function loadPreview(game) {
  const load = () =>
    import(new URL(`../${game}/preview.js`, import.meta.url).href).then(
      (module) => module.preview,
      () => null,
    );
  if (!previews.has(game)) previews.set(game, load());
  return previews.get(game);
}
