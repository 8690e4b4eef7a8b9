"""The browser as a `game.present.device.Device`. Only this package imports PyScript."""
