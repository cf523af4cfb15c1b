"""Rampart's flood against grids whose answers were worked out separately."""

import orjson

from games.rampart import grid
from tests.games.rampart.diagrams import tiles


def test_every_enclosure_case_has_its_stated_answer_wherever_it_lies(shared_data):
    cases = orjson.loads((shared_data / "rampart" / "cases.json").read_bytes())["enclosure"]
    assert cases
    for name, case in cases.items():
        rows = case["grid"]
        drawing = "\n".join(rows)
        for x in (0, 14, grid.WIDTH - len(rows[0])):
            for y in (0, 12, grid.HEIGHT - len(rows)):
                enclosed = grid.enclosed_by(tiles(drawing, "#", x, y))
                castles = enclosed & tiles(drawing, "C", x, y)
                found = {"tiles": enclosed.bit_count(), "castles": castles.bit_count()}
                assert found == case["border_flood_8"], name
