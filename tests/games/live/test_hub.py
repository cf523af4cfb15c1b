"""What a process does with messages that come late, or never."""

from types import SimpleNamespace

import pytest

from games.cluster import router as hubs
from games.cluster.leases import Lease, Survey
from games.hosting.commands import Visitor
from games.hosting.presence import Reception
from games.sockets.outbox import Outbox
from games.storage.facts import Role


@pytest.fixture
async def follower(monkeypatch):
    """A process with one socket, to a match that `new` hosts. It keeps what it sends."""
    monkeypatch.setattr(hubs, "BatchWriter", lambda: None)
    hub, texts, relayed = hubs.Hub("here"), [], []
    hub.relay = SimpleNamespace(send=lambda *message: relayed.append(message))
    hub._elsewhere["m"] = "new"
    pipe = SimpleNamespace(write_text=texts.append)
    link = hub.attach(SimpleNamespace(id="m", revision=0), None, Outbox(pipe))
    hub._stopping = True  # So that it asks the database nothing.
    return SimpleNamespace(hub=hub, link=link, texts=texts, relayed=relayed)


async def test_frames_from_a_host_that_has_been_replaced_are_dropped(follower):
    sockets = [follower.link.visitor.socket]
    follower.hub.receive(["frame", "new", sockets, "true", 1, None])
    follower.hub.receive(["frame", "old", sockets, "stale", 500, None])
    assert (follower.texts, follower.link.outbox.seq) == (["true"], 1)


async def test_a_socket_counts_as_behind_until_its_next_host_answers(follower):
    follower.link.outbox.seq = 1
    survey = Survey({"m": Lease("new", 1, 0)}, {"here"}, [])
    follower.hub.act_on(survey, follower.hub.followed())
    assert follower.link.outbox.seq == 0


@pytest.mark.parametrize(("seq", "behind"), [(0, True), (1, False), (500, True)])
def test_a_socket_whose_first_snapshot_was_lost_gets_another(seq, behind):
    reception = Reception(SimpleNamespace(venue=None, view=lambda _: {}, now=lambda: 0))
    visitor = Visitor("there", 0, None, 0)
    reception.gallery.add(visitor, Role((), "full"))
    reception.reconcile("there", [(visitor, seq)])
    assert bool(reception.reconcile("there", [(visitor, seq)])) == behind
