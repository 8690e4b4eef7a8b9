"""Whatever a user can get wrong ends in one clear line."""

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn


class CommandError(Exception):
    """A problem that the user can mend. The message says how."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def exit_code(command: Callable[[], int]) -> int:
    try:
        return command()
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
