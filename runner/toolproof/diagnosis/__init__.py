"""Why a trial failed, reasoned from how its effects differ from a solution's. Pure: no I/O, no model."""

from toolproof.diagnosis.case import TrialData
from toolproof.diagnosis.review import diagnose

__all__ = ["TrialData", "diagnose"]
