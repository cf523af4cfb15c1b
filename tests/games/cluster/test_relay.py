import asyncio

from channels.layers import InMemoryChannelLayer

from games.cluster.relay import Notice, Relay, pack


async def test_a_message_that_can_wait_leaves_with_the_next_one_in_one_batch():
    layer = InMemoryChannelLayer()
    here, there = await Relay.join(layer), await Relay.join(layer)
    first, second = (Notice(here.channel, "topic", {"number": number}) for number in (1, 2))
    here.send_with_next(there.channel, first)
    await asyncio.sleep(0)
    here.send(there.channel, second)
    assert await layer.receive(there.channel) == pack([first, second])
