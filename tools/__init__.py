"""What developers run: the build, the checks and the benchmark. None of it is shipped."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
