"""Finds the removed records that had an equal, of which another agent may remove either."""

import re
from typing import Any

from toolproof.audit.asked.candidates import fields_in
from toolproof.audit.state_sample import sample_state
from toolproof.authoring.drafting import roles
from toolproof.authoring.drafting.origins import Origins
from toolproof_verifiers.expected_changes import RecordChange

_TELLS_WHICH = re.compile(r"(?i)\b(?:(?:new|old|lat|earli|high|low)e(?:r|st)|first|second|last|recent|original)\b")


def shared_with_twin(record: RecordChange, origins: Origins) -> dict[str, Any] | None:
    """Returns the fields of a removed record, if one that is left differs only in its id and its age.

    None also if the task may say which of them is to go.
    """
    sample = sample_state(origins.state).get(record.resource.partition(":")[0])
    if not sample or _TELLS_WHICH.search(origins.task) or origins.in_task(record.key):
        return None
    shared = {
        name: value
        for name, value in record.values.items()
        if value != record.key and not any(each.fullmatch(roles.plain(name)) for each in (roles.STAMP, roles.CREATED))
    }
    left = (field.record for field in fields_in([sample.data]))
    is_twin = len(shared) > 2 and any(all(each.get(n, ...) == v for n, v in shared.items()) for each in left)
    return {name: value for name, value in shared.items() if value is not None} if is_twin else None
