from toolproof_verifiers import Check, Trajectory, judge


def test_a_pattern_that_only_forbids_is_accepted_and_can_fail():
    check = Check(answer="text", matches=r"(?s)\A(?!.*sorry)")
    assert [judge(check, None, None, Trajectory(answer)).passed for answer in ("Done.", "I am sorry.")] == [True, False]
