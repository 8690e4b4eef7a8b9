"""The dialogs of Dragon Island."""
