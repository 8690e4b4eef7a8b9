"""Where the replay's controls lie: in a bar under the shore."""

from game.present.ui.geometry import Box, target_size

ONE_ROW = 11  # buttons' widths from which the scrubber lies beside the buttons, and not above them
SHORT = 15.5  # and the height up to which it does so too, to leave the volcano its size


class ReplayLayout:
    def __init__(self, screen: Box) -> None:
        target = self.target = target_size(screen)
        gap, rows = target / 8, 2 if screen.width < ONE_ROW * target and screen.height > SHORT * target else 1
        bar, self.shore = screen.cut_bottom(rows * (target + gap))
        bar = Box(bar.left + gap, bar.top, bar.width - 2 * gap, bar.height - gap)
        if rows == 1:
            buttons, self.scrubber = bar.cut_left(3 * (target + gap), gap / 2)
        else:
            self.scrubber, buttons = bar.cut_top(target, gap)
        apart = target + gap * (1 if rows == 1 else 3)
        self.back, self.play, self.step = (buttons.sized(target).shifted(i * apart, 0) for i in (-1, 0, 1))
