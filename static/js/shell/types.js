/**
 * The contract between the match page and a game's folder.
 *
 * `static/js/GAME/main.js` exports `mount` (a {@link Mount}), and `static/js/GAME/preview.js`
 * exports `preview` (a {@link Preview}). The page also links `static/css/GAME.css`, and shows
 * `templates/help/GAME.html` as the game's help.
 */

/**
 * @typedef {Record<string, any>} Json
 * @typedef {number | "full" | "fair"} Audience
 * @typedef {{type: string} & Json} GameEvent
 * @typedef {{x: number, y: number, size: number, round?: boolean}} Box
 *   A square's top left corner and side, in CSS pixels on the board's first canvas.
 * @typedef {{ok: true} | {ok: false, code: string, message: string}} Reply
 */

/**
 * @typedef {object} SeatFacts
 * @property {string} side What the game calls this seat, such as "Red".
 * @property {string} [name] Absent while the seat is open.
 * @property {string} [bot] The level, if the computer plays it.
 * @property {string} [account] The user name, if a registered player holds it.
 * @property {boolean} [guest] The name is a guest's, which others may share.
 * @property {boolean} [reserved] Open, but kept for one player.
 * @property {boolean} [online]
 * @property {boolean} [stand_in] A bot holds the seat until its player returns.
 * @property {number} [gone_at] While play waits for an absent player: when a claim or a stand-in follows.
 * @property {boolean} [never_moved] This and the next two are set once the match is over.
 * @property {boolean} [left] It resigned, aborted or forfeited.
 * @property {boolean} [no_show] It never moved, and is to blame for that.
 */

/**
 * Names, clocks and presence. Times are milliseconds on the clock that `now` is read from.
 * @typedef {object} MatchFacts
 * @property {string} id
 * @property {string} game
 * @property {string} preset
 * @property {Json} options
 * @property {"waiting" | "playing" | "finished" | "aborted"} status
 * @property {"full" | "fair" | "none"} spectators
 * @property {boolean} listed
 * @property {boolean} rated
 * @property {string} [tournament] The id of the tournament that paired it.
 * @property {{step: number, hand_over?: boolean}} [start] In a fork: where its own play begins, and
 *   whether one device is passed from side to side.
 * @property {boolean} ready The start waits for each person to press Ready.
 * @property {Record<string, SeatFacts>} seats By seat number.
 * @property {number[][]} [teams] The seats of each team, if any seats are allied.
 * @property {number} watching
 * @property {number} now
 * @property {number[]} to_act
 * @property {Record<string, string[]>} allowed What each person's seat may do now: abort, resign,
 *   claim, ready, and the proposals that it may make or accept. A seat that is out has no entry.
 * @property {boolean} can_abort Nobody has moved, so any seat may abort.
 * @property {string[]} proposals The kinds of offer that the match has: draw, takeback, pause, resume.
 * @property {Record<string, number[]>} offers For each open proposal, the seats in favour.
 * @property {{base?: number, increment?: number, delay?: number, setup?: number,
 *   days?: number}} [control]
 * @property {{remaining: number[], running: number[], since: number, setup: boolean}} [clock]
 *   A running seat has `remaining - (now - since)` left. With `setup`, of the setup limit.
 * @property {number} [abort_at] When the match is aborted if a first move is still awaited.
 * @property {number} [tick_ms] Present in real-time games.
 * @property {number[]} [unready] The seats that the start is waiting for, while there are any.
 * @property {number} [ready_by] When that wait ends.
 * @property {number} [starts_at] The end of the countdown before ticks run. While seats are
 *   `unready`, the latest that it can be.
 * @property {boolean} [paused]
 * @property {boolean} [secrets_kept] It is over, but each side is shown only its own view.
 * @property {boolean} [ended_in_setup] It is over, and has no position to analyse.
 * @property {{winners: number[], reason: string}} [result]
 * @property {{id: string, by: number, started?: boolean}} [rematch] While it is offered or played.
 */

/**
 * One moment to draw: live, or from a replay.
 * @template [View=Json]
 * @typedef {object} Frame
 * @property {View} view Never mutated: a part that did not change is the same object as before.
 * @property {GameEvent[]} events What led here from the frame before. Empty after a jump.
 * @property {boolean} jump True for a snapshot or a seek: drop running animations.
 * @property {number} step The log entry (turn-based) or tick (real-time) reached.
 * @property {MatchFacts} match
 * @property {Audience} audience Whose view this is.
 * @property {number[]} seats The seats that this person holds: none, one, or several at one screen.
 * @property {boolean} interactive Actions may be sent: seated, live, playing, and not browsing.
 * @property {number} rate Game time per real time: 1 live, 0 when paused or counting down.
 * @property {{home: number}} [analysis] On the analysis board, where `seats` is the side to move.
 *   `home` is the seat to show at the bottom of the full view.
 */

/**
 * What the analysis board draws over a position.
 * @typedef {{action: Json, label: string, tone: "strong" | "faint" | "bad"}} Mark
 * @typedef {object} Annotations
 * @property {Mark[]} marks Moves of the side to move.
 * @property {Record<string, Record<string, number>>} [odds] By square, the chance of each kind of piece.
 * @property {string} [picked] The square whose odds are listed.
 */

/**
 * What the page gives a game.
 * @typedef {object} Page
 * @property {HTMLElement} stage Positioned, sized by the page, and as large as fits. Fill it.
 * @property {HTMLElement} panel For trays and tools: beside the stage, or under it on a phone.
 * @property {MatchFacts} match The facts at mounting. If the options change, the page mounts anew.
 * @property {(action: Json, options?: {seat?: number, quiet?: boolean}) => Promise<Reply>} act
 *   Sends an action, again after a reconnection if need be. Shows a refusal unless `quiet`.
 *   The update that an action causes is shown before its promise settles.
 * @property {(data: Json, seat?: number) => void} signal Throttled; the latest data is sent.
 * @property {(text: string) => void} toast Shows a short message, and announces it.
 * @property {(text: string) => void} announce Tells screen readers only.
 * @property {(key: string, text: string) => void} hint Shows a first-game tip, once for each key.
 * @property {() => void} refresh Asks `status` and `seatSummary` again, after a local change.
 * @property {() => number} latency The measured round trip, in milliseconds.
 * @property {() => GameEvent[]} history The lasting events up to the frame on show.
 */

/**
 * What a game gives the page.
 * @template [View=Json]
 * @typedef {object} GameUi
 * @property {(frame: Frame<View>) => void} show
 * @property {(frame: Frame<View>) => string} status What to do now, or who is awaited.
 * @property {(event: GameEvent) => {text: string, spoken?: string, seat?: number, aside?: boolean, move?: number} | null} describe
 *   An event's line in the move list, or null for none. `spoken` is a sentence for screen readers.
 *   A step's first line with a `seat` is numbered as a move, unless it is marked `aside`.
 *   Where one step holds several moves, `move` gives each its number.
 * @property {(reason: string) => string | undefined} ending A game's own reason for the end, as a
 *   sentence. The page words the common ones: resigned, timeout, agreed, abandoned, aborted.
 * @property {(seat: number) => string} seatColour A CSS colour for the seat's badge.
 * @property {(frame: Frame<View>, seat: number) => string | Node} [seatSummary] Beside the name.
 * @property {(seat: number, data: Json) => void} [onSignal]
 * @property {(actions: Json[]) => void} [suggest] Shows a bot's actions as a hint, and plays none.
 * @property {(annotations: Annotations) => void} [annotate] They stay until the next call.
 * @property {(place: any) => Box | null} [locate] Where a square, cell or tile is now, for a
 *   lesson's marks. Null before the first frame.
 * @property {(frame: Frame<View>) => string} [editorLink] Opens this position in the game's editor.
 * @property {() => Promise<import("../pads/types.js").PadControls | undefined>} [pad] If it can be played
 *   with gamepads. Called after the first frame, and only once a pad may be used.
 * @property {HTMLElement} [tools] Controls that a turn does not need, such as the box for typed moves.
 *   The page puts them under the move list, which on a phone is behind the menu. `destroy` removes them.
 * @property {number} [aspect] The board's width over its height, so that the stage can fit it
 *   closely. Without it the stage is square in a turn-based game, and takes all room in a real-time one.
 * @property {() => void} destroy
 */

/**
 * @typedef {(page: Page) => GameUi<any>} Mount
 * @typedef {(canvas: HTMLCanvasElement, view: any, options: Json) => void} Preview
 *   Draws a small still board that fills the canvas's pixels.
 */

export {};
