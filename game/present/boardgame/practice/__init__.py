"""The first lesson, on the little volcano: feed your dragon, see a grey chip coming, and step aside."""
