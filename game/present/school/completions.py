"""What the editor offers after a dot. The names are read from the classes, so they can't fall behind."""

from game.core import Chip, Disc, Options, Phase, View
from game.present.ui.texts import Texts

# The fields that the lessons use. Each has a text, and is offered and shown before the others.
MAIN_FIELDS = ("phase", "to_move", "places", "hand", "free_channels", "windows")
FIELDS = (
    *MAIN_FIELDS,
    *(name for name in (*View.__annotations__, *vars(View)) if name[0] != "_" and name not in MAIN_FIELDS),
)


def completions(texts: Texts) -> dict[str, list[dict[str, object]]]:
    """For each word that can stand before a dot, its members as CodeMirror describes them."""
    members = {
        "view": [f"{name}()" if callable(getattr(View, name, None)) else name for name in FIELDS],
        "options": list(Options.__annotations__),
        "plan": ["across", "channels"],
        "self": ["chance(view)", "seed"],
        "disc": [*Disc._fields, "depth"],
        "chip": ["worth"],
        "Chip": list(Chip.__members__),
        "Phase": list(Phase.__members__),
    }

    def described(owner: str, name: str) -> dict[str, object]:
        if owner == "view" and name in MAIN_FIELDS:
            return {"label": name, "detail": texts(f"school.view.{name}"), "boost": 1}
        return {"label": name}

    return {owner: [described(owner, name) for name in names] for owner, names in members.items()}
