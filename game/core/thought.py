"""Long work that is done in short slices, so that a page can draw in between."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thought = Generator[None, None, T]  # it pauses at every `yield`, and returns its result


def finish(thought: Thought[T]) -> T:
    """Think to the end without a pause."""
    try:
        while True:
            next(thought)
    except StopIteration as done:
        result: T = done.value
        return result
