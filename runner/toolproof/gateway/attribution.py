"""Shares out the changes made while several calls ran at once."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from toolproof_verifiers.state.change import Change
from toolproof_verifiers.values import as_text, leaves


def share_out(changes: Sequence[Change], arguments: Mapping[int, Any]) -> dict[int, list[Change]]:
    """Each change under the call whose arguments have the most words in common with it; the last call on a tie."""
    if len(arguments) == 1:
        return {index: list(changes) for index in arguments}
    shares: dict[int, list[Change]] = {index: [] for index in arguments}
    words = {index: _words(own) for index, own in arguments.items()}
    for change in changes:
        key, rest = _words(change.key), _words([change.resource, change.field, change.record])
        shares[max(words, key=lambda i: (2 * len(words[i] & key) + len(words[i] & rest), i))].append(change)
    return shares


def _words(value: Any) -> set[str]:
    return {word for leaf in leaves(value) if leaf is not None for word in re.findall(r"\w+", as_text(leaf).lower())}
