"""One module for each live source, named by its key.

Each has `read(check, context)`, which returns JSON, raises `WrongState` when the state is to blame and raises
`VerifierError` when the check is. A `read` that is not async runs in a thread.
"""
