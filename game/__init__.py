"""Lecker Lava: push lava chips into the volcano, and let the dragons catch what drops out."""
