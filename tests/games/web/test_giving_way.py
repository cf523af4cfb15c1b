import pytest

from games.storage import giving_way as module
from games.storage.giving_way import give_way, giving_way


class Threads:
    """CPU time that moves by hand. `waiting` is what others run when they get the chance."""

    def __init__(self):
        self.own = self.others = self.waiting = 0
        self.rests = []

    def sleep(self, seconds):
        self.others, self.waiting = self.others + self.waiting, 0
        self.rests += [seconds] if seconds else []

    def work(self, seconds, waiting):
        self.own, self.waiting = self.own + seconds, waiting
        give_way()


@pytest.fixture
def threads(monkeypatch):
    made = Threads()
    monkeypatch.setattr(module, "thread_time", lambda: made.own)
    monkeypatch.setattr(module, "process_time", lambda: made.own + made.others)
    monkeypatch.setattr(module, "sleep", made.sleep)
    return made


def test_long_work_rests_only_while_another_thread_wants_to_run(threads):
    with giving_way():
        threads.work(0.001, waiting=0)
        assert threads.rests == []
        threads.work(0.001, waiting=0.001)
        threads.work(1, waiting=0.001)
    assert threads.rests == pytest.approx([0.009, module.LONGEST_REST_SECONDS])


def test_work_that_has_not_asked_to_give_way_never_rests(threads):
    with giving_way():
        pass
    threads.work(1, waiting=1)
    assert (threads.rests, threads.others) == ([], 0)
