"""The container of a Harbor task, and what works in it: the shell, the task's servers and its tests."""
