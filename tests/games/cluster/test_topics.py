import asyncio

from games.cluster import topics as module
from games.cluster.node import Node
from games.cluster.topics import Topics


def test_a_request_that_outlives_its_server_does_not_wait_on_the_channel_layer(
    transactional_db, settings, monkeypatch
):
    async def serve_and_stop():
        await (await Node.start()).stop()

    settings.PERIODIC_JOBS = {}
    topics, asked = Topics(), []
    monkeypatch.setattr("games.cluster.node.topics", topics)
    asyncio.run(serve_and_stop())
    monkeypatch.setattr(module, "get_channel_layer", lambda: asked.append("the layer"))
    topics.publish("matches", {"id": "m"})
    assert asked == []
