"""Two games that differ only in what a viewer may not know send that viewer the same bytes."""

from itertools import islice

import orjson
import pytest

from games.engine import Refused, Rng
from games.engine.patch import diff
from games.engine.values import seen_by
from games.stratego.board import HOMES, NAMES, SQUARES
from games.stratego.pieces import IMMOBILE
from tests.games.stratego.diagrams import GAME, move, new_table
from tests.games.stratego.selfplay import steps


def twin_draft(pieces, log, rng):
    """The same squares in another order, with the ranks that `log` never shows dealt afresh."""
    origin = {name: name for name in pieces}
    moved, shown = set(), set()
    for event in (event for event in log if event["type"] == "move"):
        mover, defender = origin.pop(event["from"], None), origin.pop(event["to"], None)
        moved.add(mover)
        if "fight" in event or "scout" in event:
            shown |= {mover, defender}
        result = event.get("fight", {"result": "attacker"})["result"]
        origin[event["to"]] = {"attacker": mover, "defender": defender, "both": None}[result]
    hidden = [name for name in pieces if name not in shown]
    rng.shuffle(hidden)
    ranks = sorted((pieces[name] for name in hidden), key=lambda rank: rank in IMMOBILE)
    hidden.sort(key=lambda name: name not in moved)
    dealt = list((pieces | dict(zip(hidden, ranks, strict=True))).items())
    rng.shuffle(dealt)
    return dict(dealt)


def sent_to(viewer, preset, script):
    """Everything that `viewer` and `fair` are sent while `script` runs, refusals included."""
    table, rng, sent = new_table(preset), Rng(0), []
    views = {audience: table.view(audience) for audience in (viewer, "fair")}
    for seat, action in script:
        events = table.apply(seat, action)
        if table.outcome:
            break
        for audience, before in views.items():
            view = views[audience] = table.view(audience)
            sent.append(orjson.dumps([view, diff(before, view), seen_by(events, audience)]))
        for _ in range(6):
            source = rng.choice(NAMES)
            target = NAMES[(SQUARES[source] + rng.choice((1, -1, 10, -10, 2, 20, -30))) % 100]
            if target not in views[viewer].get("legal", {}).get(source, ()):
                with pytest.raises(Refused) as caught:
                    table.apply(viewer, move(source, target))
                sent.append(orjson.dumps(caught.value.args))
    return sent


def recorded(preset, seed, length):
    script = list(islice(steps(new_table(preset), seed, ("easy", "random")), length))
    table = new_table(preset)
    log = [event.data for seat, action in script for event in table.apply(seat, action)]
    return script, log, table


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("preset", GAME.presets)
def test_hidden_ranks_change_nothing_that_the_opponent_or_a_fair_spectator_is_sent(preset, seed):
    owner, rng = seed % 2, Rng(seed)
    script, log, table = recorded(preset, seed, 16 if preset in ("barrage", "duel") else 100)
    place = script.index((owner, {"type": "ready"})) - 1
    pieces = script[place][1]["pieces"]
    twins = (twin_draft(pieces, log, rng) for _ in range(50))
    twin = next(twin for twin in twins if twin != pieces)

    def version(final):
        """The real draft, after a partial one that differs in its squares as well."""
        squares = [NAMES[square] for square in HOMES[owner]]
        rng.shuffle(squares)
        early = dict(zip(squares[:5], final.values(), strict=False))
        drafts = [(owner, {"type": "setup", "pieces": draft}) for draft in (early, final)]
        return script[:place] + drafts + script[place + 1 :]

    first, second = version(pieces), version(twin)
    assert table.moves
    assert sent_to(1 - owner, preset, first) == sent_to(1 - owner, preset, second)
    assert sent_to(owner, preset, first[: place + 2]) != sent_to(owner, preset, second[: place + 2])
