"""Why a trial failed, reasoned from the effects that it left unmet. Pure: no I/O, no model."""

from toolproof.diagnosis.review import diagnose

__all__ = ["diagnose"]
