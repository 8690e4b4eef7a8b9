"""The title: wake the dragons that play, then stroke the one that starts."""
