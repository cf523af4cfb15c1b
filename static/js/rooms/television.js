// A room on a television: the way in, the seats and the score, and each match as a fair spectator.

import { refiller, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { followFeed } from "../site/page-feed.js";
import { pointsText } from "../site/points.js";
import { keepScreenAwake } from "../site/screen-awake.js";
import { lineup, showGame } from "./lineup.js";
import { byId, page } from "./page.js";
import { score } from "./score.js";
import { sitterName } from "./wording.js";

/** @import { Room } from "./types.js" */

/** How long the end of a match stays on show. */
const LINGER_MS = 6000;
const LEADERS_IN_FOOTER = 5;

const showScore = score();
const refillSeats = refiller(byId("seats"));
const refillMatch = refiller(byId("match"));
let lingering = 0;

/** It is shown in a frame, because going to another page would end full screen. @param {string} [id] */
function showMatch(id) {
  clearTimeout(lingering);
  lingering = 0;
  document.body.toggleAttribute("data-playing", Boolean(id));
  const frame = { src: `/matches/${id}?screen=1`, title: gettext("The match"), tabIndex: -1 };
  refillMatch(id, () => (id ? [el("iframe", frame)] : []));
}

/** @param {Room} room */
function show(room) {
  const seats = room.next?.seats ?? [];
  const names = seats.map((seat) => sitterName(room, seat));
  setText(byId("title"), room.title);
  showGame(room);
  refillSeats([seats, names], () =>
    lineup(seats, ({ side }, number) => [
      el("span", null, side),
      names[number] ? el("bdi", null, names[number]) : el("i", null, gettext("Open seat")),
    ]),
  );
  showScore({ room });
  byId("leaders").replaceChildren(
    ...room.score
      .slice(0, LEADERS_IN_FOOTER)
      .map(({ name, points }) =>
        el("li", null, el("bdi", null, name), " ", el("b", null, pointsText(points))),
      ),
  );
  if (room.match) showMatch(room.match);
  else lingering ||= window.setTimeout(() => showMatch(), LINGER_MS);
}

followFeed(`/ws/v1/rooms/${page.id}`, "room", { show, status: byId("connection") });
keepScreenAwake(true);

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
