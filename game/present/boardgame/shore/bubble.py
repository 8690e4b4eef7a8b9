"""The old name of board/bubble.py."""

from game.present.board.bubble import KEY as KEY
