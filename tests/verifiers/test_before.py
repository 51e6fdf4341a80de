from support.bank import make_suite, run


def test_a_file_is_observed_before_the_agent_too_so_that_reports_can_show_both(tmp_path):
    done = run(make_suite(tmp_path), "oracle")
    seen = done.folder.observations(done.results[0].id)[0]
    assert [each.value["accounts"]["A7"]["balance"] for each in (seen.before, seen.after)] == [100, 60]
