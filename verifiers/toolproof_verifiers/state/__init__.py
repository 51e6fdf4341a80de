"""What changed in the state: `diff(snapshot(folder), snapshot(folder))` gives a list of `Change`."""
