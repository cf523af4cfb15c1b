// Keeps the screen on: a phone that locks, or a projector that sleeps, would miss the next match.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

function renew() {
  lock?.then((held) => held?.release());
  // Browsers offer it only over HTTPS, and may refuse it to save the battery.
  const needed = wanted && !document.hidden;
  lock = needed ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {boolean} awake */
export function keepScreenAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

// The browser releases the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
