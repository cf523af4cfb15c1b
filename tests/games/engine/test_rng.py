from collections import Counter

import orjson

from games.engine.rng import Rng, derive_seed, new_seed


def test_a_seed_gives_the_draws_that_stored_matches_rely_on():
    assert Rng(42).random() == 0.6394267984578837
    rng, items = Rng(42), list("abcde")
    rng.shuffle(items)
    assert "".join(items) == "bcead"
    assert (rng.below(100), rng.choice("wxyz")) == (73, "y")


def test_a_loaded_generator_goes_on_where_it_left_off():
    rng = Rng(7)
    rng.random()
    copy = Rng.load(orjson.loads(orjson.dumps(rng.dump())))
    assert [copy.random() for _ in range(700)] == [rng.random() for _ in range(700)]


def test_a_shuffle_gives_every_order_about_equally_often():
    rng, orders = Rng(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_weighted_choice_follows_its_weights():
    rng = Rng(1)
    picks = Counter(rng.weighted("abc", (1, 0, 3)) for _ in range(4000))
    assert picks["b"] == 0
    assert 900 < picks["a"] < 1100


def test_a_derived_seed_depends_on_the_seed_and_every_label():
    assert derive_seed(1, "bot", 2) == derive_seed(1, "bot", 2)
    assert len({derive_seed(1, 2, 3), derive_seed(1, 23), derive_seed(2, 2, 3), 1}) == 4


def test_new_seeds_are_long_and_never_shared():
    seeds = {new_seed() for _ in range(100)}
    assert len(seeds) == 100
    assert max(seeds).bit_length() == 128
