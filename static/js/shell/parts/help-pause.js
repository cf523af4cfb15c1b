/** Against the computer, a real-time match is paused for as long as the help is open. */

/** @param {import("../shell.js").Shell} shell */
export function helpPause(shell) {
  const help = /** @type {HTMLDialogElement} */ (shell.slot("help"));
  /** Only a pause that the help asked for is ended by closing it. */
  let pausedForHelp = false;
  let queue = Promise.resolve();

  /** Offers a pause or its end, if nobody else has a say. @param {"pause" | "resume"} what */
  async function offer(what) {
    const { match, seats } = shell.present;
    const alone = Object.entries(match.seats).every(([n, { bot }]) => bot || seats.includes(+n));
    const seat = seats.find((held) => held in match.allowed);
    if (!match.tick_ms || !alone || match.tournament || seat === undefined) return false;
    // The match may be paused already, or not have begun. Such a refusal is of no interest.
    return (await shell.act({ type: "offer", what }, { seat, quiet: true })).ok;
  }

  async function follow() {
    if (help.open === pausedForHelp) return;
    if (help.open) pausedForHelp = await offer("pause");
    else {
      await offer("resume");
      pausedForHelp = false;
    }
  }

  // One request at a time, so that quick opening and closing end in the right state.
  new MutationObserver(() => {
    queue = queue.then(follow);
  }).observe(help, { attributeFilter: ["open"] });
}
