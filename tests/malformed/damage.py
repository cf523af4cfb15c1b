"""Seeded damage to input that was good."""

ODD = [
    *(None, True, -1, 0, 99, 2**31, 2**63, -(2**70), 1e308, 0.5),
    *("", " ", "\0", "A0", "é" * 300, "\ud800", "../..", "%s{0}", "9" * 5000, "<b>", "٣"),
    *([], {}, [None], [[0] * 3] * 3, [-1, 10**6], {"": {}}, {"type": []}),
]
SCRAPS = [
    b"\0",
    b"\xff\xfe",
    b"\r",
    b"\n",
    b"-",
    b"9" * 30,
    b"<",
    b'"',
    b"[" * 50,
    b"1e999",
    b"nan",
]


def damage_json(dice, value):
    """`value` with one part replaced, dropped or added."""
    if not value or not isinstance(value, dict | list) or dice.random() < 0.05:
        return dice.choice(ODD)
    copy = type(value)(value)
    key = dice.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    roll = dice.random()
    if roll < 0.1:
        del copy[key]
    elif roll < 0.15:
        return {**copy, "more": dice.choice(ODD)} if isinstance(copy, dict) else copy * 40
    else:
        copy[key] = damage_json(dice, copy[key])
    return copy


def damage_bytes(dice, data):
    """`data` with a few stretches cut, repeated or overwritten."""
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(data) + 1)
        end = start + dice.choice((0, 1, 1, 3, 40, len(data)))
        patch = dice.choice((b"", data[start:end] * 2, dice.randbytes(1), dice.choice(SCRAPS)))
        data = data[:start] + patch + data[end:]
    return data
