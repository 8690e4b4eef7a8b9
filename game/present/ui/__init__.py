"""Nodes, geometry, gestures, timelines, texts, sounds and the protocols of the device. Knows no game."""
