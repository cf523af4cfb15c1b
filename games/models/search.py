"""Searching by part of a name, with the same results on every database.

SQLite knows the letter case of ASCII alone, and PostgreSQL's depends on its locale. So a name is
folded in Python, and stored beside the original.
"""

import unicodedata
from typing import Any

from django.db import models
from django.db.models.lookups import Contains


def fold(text: str) -> str:
    """`text` without letter case, width, accents, invisible characters or repeated spaces."""
    # Going through upper case also joins the Turkish dotless i to the others.
    caseless = unicodedata.normalize("NFKD", text).upper().casefold()
    kept = "".join(
        character
        for character in unicodedata.normalize("NFKD", caseless)
        if not unicodedata.combining(character) and unicodedata.category(character) != "Cf"
    )
    return unicodedata.normalize("NFC", " ".join(kept.split()))


class FoldedField(models.TextField):
    """Holds text that has been through `fold`. Its `icontains` folds the search term too."""


class FoldedContains(Contains):
    def get_prep_lookup(self) -> Any:
        return fold(self.rhs) or self.rhs  # An empty term would match every row.


FoldedField.register_lookup(FoldedContains, "icontains")
