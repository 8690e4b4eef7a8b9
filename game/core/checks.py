"""Reading JSON that can't be trusted. Each check names what it found wrong."""

import json
import re
from collections.abc import Callable, Collection
from itertools import accumulate
from typing import Any, TypeVar

from game.core.errors import BadSave, NewerSave

T = TypeVar("T")

MAX_SIZE = 2_000_000  # characters; a usual game takes about 15,000
MAX_DEPTH = 32  # of nested lists and objects; a save has about 6. In a browser, deep JSON ends Python itself
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise BadSave(complaint)


def parse(text: object) -> Any:
    if not isinstance(text, str | bytes):
        raise BadSave("a save must be JSON text")
    require(len(text) <= MAX_SIZE, f"the save is over {MAX_SIZE} characters long")
    try:
        source = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", source))
        if max(accumulate(steps), default=0) <= MAX_DEPTH:
            return json.loads(source)
    except ValueError as error:
        raise BadSave(f"the save is not JSON: {error}") from None
    raise BadSave(f"the save is nested more than {MAX_DEPTH} deep")


def versioned(data: object, newest: int) -> dict[str, Any]:
    record = typed(data, dict, "the save")
    version = whole(record.get("version"), "version", 1, 2**53)
    if version > newest:
        raise NewerSave(f"the save has version {version}, and this release reads up to {newest}")
    return record


def typed(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise BadSave(f"{name} is missing or is not of type {kind.__name__}")
    return value


def whole(value: object, name: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise BadSave(f"{name} must be a whole number from {low} to {high}")
    return value


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise BadSave(f"{name} must be one of {', '.join(choices)}")
    return value


def listed(value: object, name: str, length: int) -> list[Any]:
    items = typed(value, list, name)
    require(len(items) == length, f"{name} must have {length} entries")
    return items


class Repairs:
    """Reads the parts of a document one by one, so that a bad value costs only itself."""

    were_needed = False

    def value(self, raw: object, read: Callable[[Any], T], default: T) -> T:
        """None stands for a missing value, which is no fault."""
        try:
            return default if raw is None else read(raw)
        except BadSave:
            self.were_needed = True
            return default

    def items(self, raw: object, read: Callable[[Any], T]) -> list[T]:
        found: list[object] = self.value(raw, lambda raw: typed(raw, list, "a list"), [])
        return [value for item in found if (value := self.value(item, read, None)) is not None]

    def entries(self, raw: object, read: Callable[[Any], T], keys: Collection[str] = ()) -> dict[str, T]:
        """If `keys` are given, any other key is a fault."""
        found: dict[str, object] = self.value(raw, lambda raw: typed(raw, dict, "an object"), {})
        if keys and not found.keys() <= set(keys):
            self.were_needed, found = True, {key: found[key] for key in found if key in keys}
        return {key: value for key in found if (value := self.value(found[key], read, None)) is not None}
