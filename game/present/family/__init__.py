"""What each child owns: dragon, babies, buddy and lessons."""
