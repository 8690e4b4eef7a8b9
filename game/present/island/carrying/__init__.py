"""Carrying progress to another device by a link."""
