import gc

import pytest

from tutor.workers import each, in_step


def test_jobs_in_step_take_turns_and_each_keeps_its_own_outcomes():
    order = []

    def job(*outcomes):
        for outcome in outcomes:
            order.append(outcome)
            yield outcome

    assert in_step([job(1, None, 3), job(), job(4, 0)]) == [[1, None, 3], [], [4, 0]]
    assert order == [1, 4, None, 0, 3]
    assert in_step([]) == []


def test_the_callers_collector_is_put_back_after_jobs_that_overlap_or_fail():
    usual = gc.get_threshold()
    gc.set_threshold(700)
    try:
        first, second = (
            each(lambda batch: [1 / n for n in batch], [*range(80, -1, -1)], False) for _ in "ab"
        )
        assert next(first) == next(second) == 1 / 80
        for job in (first, second):
            with pytest.raises(ZeroDivisionError):
                list(job)
        assert gc.get_threshold()[0] == 700
    finally:
        gc.set_threshold(*usual)


@pytest.mark.parametrize("effort", [1, 3, 100])
def test_a_shared_job_does_every_item_once_and_in_order(monkeypatch, effort):
    monkeypatch.setattr("tutor.workers.processes_for", lambda count: 2)
    assert list(each(sorted, range(130), True, effort)) == list(range(130))
