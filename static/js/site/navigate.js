/** Going to another page after a request, once however often its button is pressed. */

/** Not every browser tells a page that the next one was stopped from loading, so it waits this long. */
const LOAD_MS = 5000;

/** @type {Promise<void> | null} The request under way, or the one whose page is loading. */
let leaving = null;
let loadTimer = 0;
/** @type {(() => void)[]} */
const listeners = [];

function stay() {
  clearTimeout(loadTimer);
  leaving = null;
  for (const listener of listeners) listener();
}

// The Back button may bring the page back as it was left.
addEventListener("pageshow", (event) => event.persisted && stay());

export const isLeaving = () => leaving !== null;

/** @param {() => void} listener Called when the page turns out not to be leaving after all. */
export function onStay(listener) {
  listeners.push(listener);
}

/**
 * Goes to the path that `request` gives, or rejects as it does. Until then, and while that page
 * loads, another call makes no request and shares the first one's outcome.
 * @param {() => Promise<string>} request
 */
export function goAfter(request) {
  leaving ??= request().then(
    (path) => {
      loadTimer = setTimeout(stay, LOAD_MS);
      location.assign(path);
    },
    (error) => {
      stay();
      throw error;
    },
  );
  return leaving;
}
