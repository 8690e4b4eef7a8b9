"""The volcano, chips and dragons on any track plan, and the one way from a touch to a move."""
