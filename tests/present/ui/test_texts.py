"""The six catalogues agree with each other and with the code."""

import ast
import json
import re
from functools import cache
from pathlib import Path
from string import Formatter

import pytest

import game
from game.present.dialogs.rules import RULES
from game.present.family.lessons import Lesson
from game.present.family.seats import DRAGONS, PLAYERS
from game.present.ui.texts import ASSETS, LANGUAGES, Texts, best_language, language_of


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


@cache
def strings_in_the_code():
    """Each literal as a pattern, in which a formatted value matches anything, and whether it is a key."""
    found = set()
    for path in Path(game.__file__).parent.glob("[pw]*/**/*.py"):
        tree = ast.parse(path.read_bytes())
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
        keys = {call.args[0] for call in calls if ast.unparse(call.func).endswith(("texts", "notices.add"))}
        for node in ast.walk(tree):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            words = [part.value if isinstance(part, ast.Constant) else None for part in parts]
            if all(isinstance(word, str | None) for word in words) and words and words[0]:
                found.add(("".join(".+" if w is None else re.escape(w) for w in words), node in keys))
    return found


def keys_for_python():
    files = (
        path for path in (ASSETS / "texts/en").iterdir() if path.stem not in ("shell", "example", "language")
    )
    return {re.sub(r"\.(one|other)$", "", key) for path in files for key in json.loads(path.read_bytes())}


def test_every_key_that_the_code_uses_exists():
    keys = keys_for_python()
    families = "|".join({key.partition(".")[0] for key in keys if "." in key})
    used = {
        p
        for p, is_key in strings_in_the_code()
        if is_key or re.fullmatch(rf"({families})\\\.(?!json|txt)\w+", p)
    }
    kinds = {"lesson": {*Lesson} - {Lesson.PRACTICE}, "rules": RULES, "dragon": DRAGONS, "player": PLAYERS}
    used |= {f"{family}.{name}" for family, names in kinds.items() for name in names}
    assert r"notice\.other_tab" in used  # in app.py
    assert {pattern for pattern in used if not any(re.fullmatch(pattern, key) for key in keys)} == set()


def test_every_text_is_used():
    used = re.compile("|".join(pattern for pattern, _ in strings_in_the_code()))
    keys = {key.removesuffix(".title") if not used.fullmatch(key) else key for key in keys_for_python()}
    assert {key for key in keys if not used.fullmatch(key)} == set()  # a dialog's title goes by its name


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
