"""Every kind of agent: scripted ones, the built-in model loop, and other programs."""
