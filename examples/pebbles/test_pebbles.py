from siegehall import get_game
from siegehall.testing import check_game


def test_pebbles_keeps_the_contract():
    check_game(get_game("pebbles"))
