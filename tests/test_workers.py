from tutor.workers import in_step


def test_jobs_in_step_take_turns_and_each_keeps_its_own_outcomes():
    order = []

    def job(*outcomes):
        for outcome in outcomes:
            order.append(outcome)
            yield outcome

    assert in_step([job(1, None, 3), job(), job(4, 0)]) == [[1, None, 3], [], [4, 0]]
    assert order == [1, 4, None, 0, 3]
    assert in_step([]) == []
