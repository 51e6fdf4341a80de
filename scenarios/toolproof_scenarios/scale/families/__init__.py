"""One generator for each family. Its docstring lists the hazards, each with the cue that gives it away."""
