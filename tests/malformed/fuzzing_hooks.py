"""Loaded by Schemathesis. It puts real ids and names in place of most of the made-up ones."""

import json
import os
import random

import schemathesis

REAL_VALUES = json.loads(os.environ["REAL_VALUES"])
REAL_SHARE = 0.8

dice = random.Random(os.environ["REAL_VALUES_SEED"])


@schemathesis.hook
def before_call(context, case, kwargs):
    is_json = case.media_type == "application/json"
    for fields in (case.path_parameters, case.query, case.body if is_json else None):
        for name in list(fields) if hasattr(fields, "keys") else ():
            if name in REAL_VALUES and dice.random() < REAL_SHARE:
                fields[name] = dice.choice(REAL_VALUES[name])
