from django.conf import settings

from games.sockets.outbox import Outbox

CHUNK = "x" * (settings.LIMITS.unread_bytes // 10)


class Pipe:
    def __init__(self, stalled):
        self.stalled, self.texts, self.close_code = stalled, [], None

    def write_text(self, text):
        self.texts.append(text)

    def unsent_bytes(self):
        return sum(map(len, self.texts)) if self.stalled else 0

    def hang_up(self, code):
        self.close_code = code


def deliver(acknowledged, stalled=False):
    pipe = Pipe(stalled)
    outbox = Outbox(pipe, on_overflow=lambda: outbox.close("behind", 4008))
    for seq in range(1, 50):
        outbox.put(CHUNK, seq)
        outbox.acknowledge(acknowledged(seq))
    return pipe.texts.count(CHUNK), pipe.close_code


def test_a_client_that_acknowledges_a_little_late_is_sent_everything():
    assert deliver(lambda seq: seq - 2) == (49, None)


def test_a_client_that_stops_acknowledging_is_dropped_at_the_limit():
    assert deliver(lambda seq: 0) == (10, 4008)


def test_acknowledging_what_was_never_read_gains_nothing():
    assert deliver(lambda seq: seq, stalled=True) == (10, 4008)
