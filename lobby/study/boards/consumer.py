"""The analysis board's socket. Its questions wait here, and so hold up none of a person's pages."""

import asyncio
from typing import assert_never, cast

from django.core.cache.backends.locmem import LocMemCache

from games.analysis import advice, positions
from games.analysis.paths import Path
from games.analysis.sources import check_board, record_of
from games.analysis.workers import QUICK, THINKING, pack
from games.engine import Json, Refused, Text
from games.hosting.deliveries import Close
from games.sockets import messages
from games.sockets.consumer import JsonConsumer
from games.storage.threads import DatabaseThreads
from games.web.lookups import find_match
from lobby.study.boards.messages import (
    BOARD_MESSAGES,
    AskAdvice,
    AskMoves,
    AskOdds,
    AskPositions,
    AskReview,
    AskVariation,
    Question,
)

MOST_OPEN_QUESTIONS = 16

_LOADER = DatabaseThreads("analysis", 1)
_reviews = LocMemCache("reviews", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 400}})


class BoardConsumer(JsonConsumer):
    async def opened(self) -> None:
        self._match_id: str = cast(Json, self.scope)["url_route"]["kwargs"]["match_id"]
        self._person = str(self.player_id or self.address_hash)
        self._answering: set[asyncio.Task[None]] = set()
        self.on_close(self._stop_answering)
        try:
            self._packed, self._seats = await _LOADER.run(_load, self._match_id)
        except Refused as why:
            self.dismiss(Close.NOT_FOUND if why.code == "not_found" else Close.FORBIDDEN, why)
        else:
            self.send_message({"type": "snapshot"})

    def received(self, message: Json) -> None:
        question = messages.validate(BOARD_MESSAGES, message)
        if isinstance(question, messages.PingMessage):
            self.answer_ping(question)
            return
        if len(self._answering) >= MOST_OPEN_QUESTIONS:
            why = Text("At most %(most)s questions may await an answer.", most=MOST_OPEN_QUESTIONS)
            raise Refused("rate_limited", why)
        task = asyncio.create_task(self._reply(question))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    def _stop_answering(self) -> None:
        for task in self._answering:
            task.cancel()

    async def _reply(self, question: Question) -> None:
        try:
            self.send_message({"type": "answer", "id": question.id, **await self._answer(question)})
        except Refused as why:
            self.send_refusal(question.id, why)
        except Exception:
            self._fail()

    async def _answer(self, question: Question) -> Json:
        person, packed = self._person, self._packed
        match question:
            case AskMoves():
                return await QUICK.ask(person, positions.main_line, packed)
            case AskPositions(first=first):
                return await QUICK.ask(person, positions.positions, packed, first)
            case AskVariation(path=path, action=action):
                return await QUICK.ask(
                    person, positions.variation, packed, Path.parse(path), action
                )
            case AskOdds(path=path, seat=seat):
                self._check_seat(seat)
                return await QUICK.ask(person, positions.odds, packed, Path.parse(path), seat)
            case AskAdvice(path=path, move=move):
                return await THINKING.ask(person, advice.advise, packed, Path.parse(path), move)
            case AskReview():
                self._check_seat(question.seat)
                return await self._review(question)
            case _:
                assert_never(question)

    async def _review(self, question: AskReview) -> Json:
        key = f"{self._match_id}.{question.seat}"
        judged: list[Json] = []
        while (review := _reviews.get(key)) is None:
            more, total = await THINKING.ask(
                self._person, advice.review_slice, self._packed, question.seat, len(judged)
            )
            judged += more
            progress = {"done": len(judged), "total": total}
            self.send_message({"type": "progress", "id": question.id, **progress})
            if len(judged) == total:
                _reviews.set(key, advice.summarise(judged))
        return cast(Json, review)

    def _check_seat(self, seat: int) -> None:
        if seat >= self._seats:
            raise Refused("bad_seat", Text("The seats are 0 to %(last)s.", last=self._seats - 1))


def _load(match_id: str) -> tuple[bytes, int]:
    """The match for the workers, and its number of seats. Raises `Refused`."""
    match = find_match(match_id)
    check_board(match)
    return pack(match.rules, record_of(match)), len(match.seats.all())
