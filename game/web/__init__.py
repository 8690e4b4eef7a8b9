"""The browser as a `game.present.ui.device.Device`. Only this package imports PyScript."""
