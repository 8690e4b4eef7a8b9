"""How long things take."""


class Pace:
    def __init__(self) -> None:
        self.chosen = 1.0  # by the family. At 0, animations never run
        self.stretch = 1.0  # of the main animation alone: slow motion, or hurry

    @property
    def scale(self) -> float:
        """How many times longer than usual things take now."""
        return self.chosen * self.stretch
