"""The six catalogues agree with each other and with the code."""

import json
import re
from pathlib import Path
from string import Formatter

import pytest

import game.present
from game.present.screens.dialogs.rules import RULES
from game.present.session.lessons import Lesson
from game.present.session.seats import DRAGONS, PLAYERS
from game.present.ui.texts import LANGUAGES, Texts, best_language, language_of


def catalogue(lang):
    return Texts(lang).catalogue


def blanks(lang):
    """A singular may spell its count out, since a voice would read "1 Stein" as "eins Stein"."""
    return {
        key: {name for _, name, *_ in Formatter().parse(text) if name}
        | ({"count"} if key.endswith(".one") else set())
        if text.strip()
        else None
        for key, text in catalogue(lang).items()
    }


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_the_same_keys_and_blanks(lang):
    assert blanks(lang) == blanks("en")
    assert None not in blanks(lang).values()


def test_every_key_that_the_code_uses_exists():
    source = "".join(path.read_text("utf-8") for path in Path(game.present.__file__).parent.glob("*/**/*.py"))
    families = {key.partition(".")[0] for key in catalogue("en") if "." in key}
    used = set(re.findall(r"texts\(\s*['\"]([\w.]+)['\"]", source))
    used |= set(re.findall(rf"\"((?:{'|'.join(families)})\.\w+)\"", source))
    kinds = {"lesson": Lesson, "rules": RULES, "dragon": DRAGONS, "player": PLAYERS}
    used |= {f"{family}.{name}" for family, names in kinds.items() for name in names}
    assert len(used) > 80
    keys = catalogue("en").keys()
    assert {key for key in used if key not in keys and not {f"{key}.one", f"{key}.other"} <= keys} == set()


def test_plurals():
    assert [Texts("en")("bag", count=n) for n in (0, 1, 2)] == ["Bag: 0 chips", "Bag: 1 chip", "Bag: 2 chips"]
    assert [Texts("fr")("bag", count=n)[-6:] for n in (0, 1, 2)] == [" jeton", " jeton", "jetons"]


def test_many_chips_are_told_by_colour():
    assert Texts("fr").tally(["red", "grey", "red", "red"]) == "3 jetons rouges et un jeton gris"
    assert Texts("en").tally([]) == "nothing"


def test_a_name_is_never_taken_for_a_blank():
    assert Texts("en")("prompt.roll", name="{name} {0") == "{name} {0, roll the die!"


def test_and_changes_before_certain_sounds():
    lists = [Texts("es").listed(["Ana", last]) for last in ("Inés", "Hilda", "Hielo", "Luis")]
    assert lists == ["Ana e Inés", "Ana e Hilda", "Ana y Hielo", "Ana y Luis"]
    assert Texts("it").listed(["Ada", "Ugo", "Elena"]) == "Ada, Ugo ed Elena"


def test_tags_are_read_as_the_loader_reads_them():
    tags = json.loads((Path(__file__).parents[2] / "fixtures/language-tags.json").read_bytes())
    assert {tag: language_of(tag) for tag in tags} == tags


def test_the_first_language_that_we_know_is_chosen():
    assert (best_language(["pt-BR", "NL-be", "de"]), best_language(["ja"])) == ("nl", "en")
