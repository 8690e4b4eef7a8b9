"""The volcano seen from above, drawn from its track plan. The unit is a chip's diameter."""

from game.present.board.drawing.outline import MARGIN
from game.present.board.drawing.spots import face_spot
from game.present.board.drawing.volcano import volcano_svg

__all__ = ["MARGIN", "face_spot", "volcano_svg"]
