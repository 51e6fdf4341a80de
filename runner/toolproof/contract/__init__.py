"""Saves the servers' tools, and says what a later change to them breaks."""
