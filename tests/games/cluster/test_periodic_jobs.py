import asyncio
from unittest.mock import AsyncMock, Mock

import pytest
from django.db import InterfaceError, OperationalError

from games.cluster import periodic_jobs


async def test_each_database_outage_is_logged_at_its_start_and_its_end(monkeypatch):
    down = OperationalError("refused")
    outcomes = [None, down, InterfaceError(), down, None, None, down, asyncio.CancelledError()]
    monkeypatch.setattr(periodic_jobs, "FIRST_RUN_SECONDS", 0)
    monkeypatch.setattr(periodic_jobs, "logger", logger := Mock())
    with pytest.raises(asyncio.CancelledError):
        await periodic_jobs.repeat("time.time", 0, Mock(run=AsyncMock(side_effect=outcomes)))
    assert [call.args[0] % call.args[1:] for call in logger.method_calls] == [
        "The job time.time must wait for the database: OperationalError('refused')",
        "The job time.time runs again. Runs missed: 3",
        "The job time.time must wait for the database: OperationalError('refused')",
    ]
