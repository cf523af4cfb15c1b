/** Going to another page after a request, once however often its button is pressed. */

/** @type {Promise<void> | null} The request under way, or the one whose page is loading. */
let leaving = null;

function stay() {
  leaving = null;
}

// The Back button may bring the page back as it was left, and Stop may keep the next from loading.
addEventListener("pageshow", (event) => event.persisted && stay());
window.navigation?.addEventListener("navigateerror", stay);

export const isLeaving = () => leaving !== null;

/**
 * Goes to the path that `request` gives, or rejects as it does. Until then, and while that page
 * loads, another call makes no request and shares the first one's outcome.
 * @param {() => Promise<string>} request
 */
export function goAfter(request) {
  leaving ??= request().then(
    (path) => location.assign(path),
    (error) => {
      stay();
      throw error;
    },
  );
  return leaving;
}
