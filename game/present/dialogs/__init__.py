"""The dialogs that every screen opens."""
