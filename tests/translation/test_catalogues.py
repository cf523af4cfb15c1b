"""Each offered language has a whole, current and compiled translation."""

import gettext
import re
import subprocess
from collections import defaultdict

import pytest
from django.utils.translation import to_locale

from tests.support import ROOT
from tests.support.services import find_program
from tests.translation.catalogues import LANGUAGES, Entry, fault_of, read_entries
from tests.translation.conftest import SAMPLES

EVERY_CATALOGUE = pytest.mark.parametrize(
    "catalogue",
    [
        ROOT / "locale" / to_locale(language) / "LC_MESSAGES" / f"{domain}.po"
        for language in LANGUAGES
        for domain in ("django", "djangojs")
    ],
    ids=lambda path: f"{path.parts[-3]}-{path.stem}",
)
MOVES = ("%(count)s move", "%(count)s moves")


@pytest.mark.parametrize(
    ("sources", "forms", "fault"),
    [
        (MOVES, ("%(count)s zet", "%(count)s zetten"), ""),
        (MOVES, ("%(count)s zet", ""), "untranslated"),
        (MOVES, ("één zet", "%(count)s zetten"), "placeholders"),
        (MOVES, ("%(count)s zet", "%(aantal)s zetten"), "placeholders"),
        (MOVES, ("%(count)s zet", "%(count) zetten"), "placeholders"),
        (["%(share)s%% won"], ["%(share)s% gewonnen"], "bare percent sign"),
        (["2%% win"], ["2% wint"], "bare percent sign"),
        (["4% more"], ["4 % mehr"], ""),
        (["<em>Win</em>"], ["<em>Win"], "HTML tags"),
        (['<a href="%(url)s">Go</a>'], ["<a href=“%(url)s”>Los</a>"], "HTML tags"),
        (["Press Ready"], ['Druk op "Klaar"'], "straight quotation mark or <"),
    ],
)
def test_a_faulty_translation_is_noticed(sources, forms, fault):
    assert fault_of(Entry("", tuple(sources), tuple(forms))) == fault


def test_a_fuzzy_entry_is_noticed_in_a_wrapped_file(tmp_path):
    path = tmp_path / "sample.po"
    path.write_text('#, fuzzy\nmsgctxt "result"\nmsgid ""\n"Dr"\n"aw"\nmsgstr "Tekenen"\n')
    (entry,) = read_entries(path)
    assert (entry.key, fault_of(entry)) == (("result", ("Draw",)), "fuzzy")


@EVERY_CATALOGUE
def test_every_entry_is_translated_with_the_same_placeholders_and_tags(catalogue):
    entries = read_entries(catalogue)
    assert entries
    assert {each.sources[0]: fault for each in entries if (fault := fault_of(each))} == {}


@EVERY_CATALOGUE
def test_a_catalogue_has_the_source_s_messages_and_no_others(catalogue, translated_project):
    """If this fails, run `make messages` and translate what is new."""
    marked = read_entries(translated_project / "locale" / f"{catalogue.stem}.pot")
    wanted = {each.key for each in marked if set(each.files) - SAMPLES.keys()}
    held = {each.key for each in read_entries(catalogue)}
    assert {"missing": wanted - held, "stale": held - wanted} == {"missing": set(), "stale": set()}
    assert "\n#~" not in catalogue.read_text("utf-8")


@EVERY_CATALOGUE
def test_the_compiled_catalogue_is_the_po_file_s(catalogue, tmp_path):
    """Compared by their messages, since the bytes depend on the version of gettext."""
    fresh = tmp_path / "fresh.mo"
    subprocess.run([find_program("msgfmt"), "--check-format", "-o", fresh, catalogue], check=True)

    def messages(path):
        with path.open("rb") as file:
            return gettext.GNUTranslations(file)._catalog

    assert messages(catalogue.with_suffix(".mo")) == messages(fresh)


@pytest.mark.parametrize(
    ("domain", "context", "english", "dutch", "german"),
    [
        ("django", "result", "Draw", "remise", "remis"),
        ("django", "", "Moves", "zetten", "züge"),
        ("django", "", "Scouts", "verkenners", "aufklärer"),
        ("djangojs", "give up a match", "Resign", "opgeven", "aufgeben"),
    ],
)
def test_game_words_have_their_game_meaning(domain, context, english, dutch, german):
    for language, wanted in (("nl", dutch), ("de", german)):
        catalogue = gettext.translation(domain, ROOT / "locale", [language])
        found = catalogue.pgettext(context, english) if context else catalogue.gettext(english)
        assert wanted in found.lower()


def translations(language):
    """Each English text's translations, in any context."""
    found = defaultdict(set)
    for path in (ROOT / "locale" / language).glob("LC_MESSAGES/*.po"):
        for entry in read_entries(path):
            found[entry.sources[0]].add(entry.forms[0])
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_names_a_button_by_the_button_s_own_word(language):
    known = translations(language)
    named = [
        (form, known[button])
        for english, forms in known.items()
        for button in re.findall(r"(?:[Pp]ress(?:ed)?|then|[Cc]hoose|or) ([A-Z][a-z]+)\b", english)
        if button in known
        for form in forms
    ]
    assert len(named) > 20
    assert [form for form, labels in named if not any(label in form for label in labels)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_aborting_and_annulling_do_not_read_as_cancel(language):
    known = translations(language)
    assert not known["Abort"] & known["Cancel"]
    assert not any(
        cancel.lower() in annul for cancel in known["Cancel"] for annul in known["Annul the result"]
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_commands_that_the_help_shows_are_those_that_can_be_typed(language):
    folder = ROOT / "locale" / language / "LC_MESSAGES"
    scripts = {
        (each.context, each.sources[0]): each for each in read_entries(folder / "djangojs.po")
    }
    shown = " ".join(form for each in read_entries(folder / "django.po") for form in each.forms)

    def word(context, english):
        return scripts[context, english].forms[0].lower()

    inn, north = word("building", "Inn"), word("the way a building faces; one word", "north")
    lines = [f"{inn} {north} a3", inn, f"{word('Stratego rank', 'flag')} a1"]
    lines += [word("typed Stratego command", each) for each in ("fill", "start", "moves")]
    lines += [word("typed Cathedral command", each) for each in ("buildings", "score", "fill")]
    assert [line for line in lines if f"<kbd>{line}</kbd>" not in shown.lower()] == []
