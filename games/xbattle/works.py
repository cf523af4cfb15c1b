"""Orders that spend troops: digging, filling, building, scuttling, guns and paratroops."""

from games.engine import FULL, Audience, Event, Json, PluralText, Refused, Text
from games.xbattle import battle, fog
from games.xbattle.grid import SIDES_IN
from games.xbattle.state import BASE_GROWTH, LEAST_TOWN_GROWTH, NOBODY, Standing, State, Town

_MANY_VECTORS = {
    "dig": Text("To dig, a cell needs one vector or none."),
    "fill": Text("To fill, a cell needs one vector or none."),
}
_NEIGHBOUR_HELD = {
    "dig": Text("You can dig next door only where nobody holds the cell."),
    "fill": Text("You can fill next door only where nobody holds the cell."),
}


def order(state: State, cell: int, job: Standing, standing: bool) -> list[Event]:
    """Do a job now, or leave it as the cell's standing order."""
    seat = state.owner[cell]
    options, cost = state.sides[seat], state.costs[seat][job.order]
    if job.target is not None:
        reach = options.guns if job.order == "gun" else options.para
        if job.target == cell or job.target not in state.grid.within([cell], reach):
            raise Refused(
                "out_of_range",
                PluralText(
                    "Choose another cell within %(count)s steps.",
                    "Choose another cell within %(count)s steps.",
                    reach,
                ),
            )
    if standing:
        # An empty cell does not see its neighbours, and a refusal must not describe them.
        if job.target is None and (state.troops[cell] or not state.vectors[cell]):
            _site(state, cell, job.order)
        state.standing[cell] = job
        return []
    if state.troops[cell] <= cost:
        raise Refused(
            "too_few",
            PluralText(
                "That needs %(count)s troops in the cell.",
                "That needs %(count)s troops in the cell.",
                cost + 1,
            ),
        )
    if job.target is not None and cell in state.fired:
        raise Refused("reloading", Text("A cell can fire once in each update."))
    return _do(state, cell, job)


def run_standing_order(state: State, cell: int) -> list[Event]:
    """Obey a standing order if the cell can pay, and end it once there is no more to do."""
    job = state.standing[cell]
    cost = state.costs[state.owner[cell]].get(job.order)
    if cost is None:  # The cell came with a capital, from a side that had this order.
        del state.standing[cell]
        return []
    if state.troops[cell] <= cost or cell in state.fired:
        return []
    try:
        events = _do(state, cell, job)
        if job.target is None and cell in state.standing:
            site = _site(state, cell, job.order)
            # Filling a neighbour stops at dry land, and digging underfoot short of the sea.
            if state.level[site] == 0 and job.order == ("dig" if site == cell else "fill"):
                del state.standing[cell]
    except Refused:
        del state.standing[cell]
        return []
    return events


def ground_allows(state: State, cell: int, work: str) -> bool:
    try:
        _site(state, cell, work)
    except Refused:
        return False
    return True


def _site(state: State, cell: int, work: str) -> int:
    """The cell that a work would change. Raises `Refused` if it cannot be done."""
    town = state.towns.get(cell)
    if work == "build":
        if town and town.segments == state.segments:
            raise Refused("bad_ground", Text("There is already a town here."))
        _check_build_limit(state, state.owner[cell])
        return cell
    if work == "scuttle":
        if not town or not town.segments:
            raise Refused("bad_ground", Text("There is no town here to scuttle."))
        if cell in state.capitals:
            raise Refused("bad_ground", Text("A capital cannot be scuttled."))
        return cell
    return _earthwork_site(state, cell, work)


def _check_build_limit(state: State, seat: int) -> None:
    options, count = state.sides[seat], state.built[seat]
    if state.rules_version < 3:
        count = sum(1 for at in state.towns if state.owner[at] == seat and state.growth[at])
    if options.rebuild_only and count >= 0:
        raise Refused("build_limit", Text("Scuttle a town before you build another."))
    if 0 < options.build_limit <= count:
        raise Refused(
            "build_limit",
            PluralText(
                "You have reached the building limit of %(count)s town.",
                "You have reached the building limit of %(count)s towns.",
                options.build_limit,
            ),
        )


def _earthwork_site(state: State, cell: int, work: str) -> int:
    sides = SIDES_IN[state.vectors[cell]]
    if len(sides) > 1:
        raise Refused("many_vectors", _MANY_VECTORS[work])
    site = state.grid.neighbours[cell][sides[0]] if sides else cell
    if sides and site == cell:
        raise Refused("bad_ground", Text("That vector points off the board."))
    if sides and state.owner[site] != NOBODY:
        raise Refused("bad_ground", _NEIGHBOUR_HELD[work])
    if work == "fill" and state.level[site] >= state.top:
        raise Refused("bad_ground", Text("The ground there is as high as it goes."))
    if work == "dig" and state.level[site] <= state.deepest:
        raise Refused("bad_ground", Text("The sea there is as deep as it goes."))
    town = state.towns.get(site)
    if work == "dig" and (site in state.capitals or (site == cell and town and town.segments)):
        raise Refused("bad_ground", Text("You cannot dig where a town stands."))
    return site


def _do(state: State, cell: int, job: Standing) -> list[Event]:
    if job.target is not None:
        return _shoot(state, cell, job.order, job.target)
    site = _site(state, cell, job.order)
    state.troops[cell] -= state.costs[state.owner[cell]][job.order]
    if job.order == "build":
        _build(state, cell)
    elif job.order == "scuttle":
        _scuttle(state, cell)
    else:
        state.set_level(site, state.level[site] + (1 if job.order == "fill" else -1))
    return []


def _build(state: State, cell: int) -> None:
    seat = state.owner[cell]
    growth, segments = state.towns.get(cell, Town(BASE_GROWTH, 0))
    segments = min(state.segments, segments + state.segments // state.sides[seat].build)
    state.set_town(cell, Town(growth, segments))
    state.built[seat] += segments == state.segments
    state.reserve[cell] = 0


def _scuttle(state: State, cell: int) -> None:
    """The first step has been paid for."""
    growth, segments = state.towns[cell]
    seat = state.owner[cell]
    options, cost = state.sides[seat], state.costs[seat]["scuttle"]
    if options.build:
        state.built[seat] -= segments == state.segments
        segments -= state.segments // options.build
        state.set_town(cell, Town(growth, segments) if segments > 0 else None)
        return
    growth -= options.scuttle
    while growth >= LEAST_TOWN_GROWTH and state.troops[cell] > cost:
        state.troops[cell] -= cost
        growth -= options.scuttle
    state.set_town(cell, Town(growth, segments) if growth >= LEAST_TOWN_GROWTH else None)


def _shoot(state: State, cell: int, kind: str, target: int) -> list[Event]:
    """A wasted shot is paid for like any other, so that firing reveals nothing under fog."""
    seat = state.owner[cell]
    events = _shot_events(state, {"type": kind, "seat": seat}, cell, target)
    state.troops[cell] -= state.costs[seat][kind]
    state.fired.add(cell)
    if kind == "para":
        host, present = battle.friends_in(state, seat, target)
        landed = min(state.sides[seat].para_damage, state.capacity[host][target] - present)
        if landed > 0 and state.level[target] >= 0:
            battle.enter(state, host, target, landed)
    elif state.owner[target] != NOBODY and target not in state.attackers:
        state.troops[target] -= state.sides[seat].guns_damage
        if state.troops[target] <= 0:
            state.hand_to(target, NOBODY)
    return events


def _shot_events(state: State, shot: Json, cell: int, target: int) -> list[Event]:
    if not state.foggy:
        return [Event({**shot, "cell": cell, "target": target}, fleeting=True)]
    told: list[Audience] = [FULL, *state.members(state.teams[shot["seat"]])]
    events = [Event({**shot, "cell": cell, "target": target}, told, fleeting=True)]
    for team in sorted(set(state.teams) - {state.teams[shot["seat"]]}):
        ends = {"cell": cell, "target": target}
        if seen := {end: at for end, at in ends.items() if fog.sees(state, team, at)}:
            events.append(Event({**shot, **seen}, state.members(team), fleeting=True))
    return events
