"""What the four games say to people is marked for translation."""

import pickle

import pytest

from games.engine import Refused, Text
from games.engine.registry import get_game


@pytest.mark.parametrize("name", ["stratego", "cathedral", "xbattle", "rampart"])
def test_titles_presets_sides_and_option_labels_are_marked(name):
    game = get_game(name)
    shown = [game.title, game.tagline, *game.seat_names(game.configure())]
    for preset in game.presets.values():
        shown += [preset.title, preset.description]
    for option in game.options_model.model_json_schema()["properties"].values():
        if not option.get("hidden"):
            shown += [option[key] for key in ("title", "description", "group") if key in option]
    assert [text for text in shown if not isinstance(text, Text)] == []


def test_a_validators_refusal_keeps_its_template_in_another_process():
    with pytest.raises(Refused) as caught:
        get_game("xbattle").configure(options={"boardx": 50, "boardy": 50, "speed": 11})
    message = pickle.loads(pickle.dumps(caught.value)).message
    assert message == "speed: A board this large allows at most 10."
    assert message.values == {"limit": 10}
