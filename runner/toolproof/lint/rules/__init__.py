"""Every rule, one family to a file. Within a severity, the families that do the most harm come first."""

from toolproof.lint.rules import (
    consistency,
    hints,
    lists,
    names,
    overlap,
    parameters,
    references,
    shapes,
    size,
    validity,
)

RULES = tuple(
    rule
    for family in (validity, names, hints, consistency, overlap, parameters, lists, references, shapes, size)
    for rule in family.RULES
)
