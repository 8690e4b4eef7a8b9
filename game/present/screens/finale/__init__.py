"""The counting, and the result."""
