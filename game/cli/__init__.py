"""The `lecker-lava` command. It is never sent to the browser."""
