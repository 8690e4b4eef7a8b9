"""The volcano seen from above, drawn from its track plan. The unit is a chip's diameter."""

from game.present.board.drawing.picture import MARGIN, mountain, volcano_svg
from game.present.board.drawing.shape import foot

__all__ = ["MARGIN", "foot", "mountain", "volcano_svg"]
