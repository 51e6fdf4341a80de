"""A user who takes part: offered to the agent as one more server, and played by a script or a model."""
