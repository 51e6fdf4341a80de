"""Every rule, one family to a file."""

from toolproof.lint.rules import hints, lists, names, overlap, parameters, references, shapes, size, validity

RULES = tuple(
    rule
    for family in (validity, names, shapes, references, overlap, parameters, lists, hints, size)
    for rule in family.RULES
)
