"""The old home of `nearest_in`."""

from game.present.ui.geometry import nearest_in as nearest_in
