"""What the map and the puzzles both show: landscapes and eggs."""
