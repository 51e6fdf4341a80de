"""Fresh state and running servers for each trial, and nothing left behind."""
