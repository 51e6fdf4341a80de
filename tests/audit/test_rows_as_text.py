from toolproof.audit.likeness import unlike


def test_rows_printed_as_text_may_come_in_any_order():
    samples = ["[{'id': 1}, {'id': 2}]"] * 2
    assert unlike(samples, "[{'id': 2}, {'id': 1}]") is None
    assert unlike(samples, "[{'id': 3}, {'id': 1}]") is not None
