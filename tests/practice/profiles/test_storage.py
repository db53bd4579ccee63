import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.practice.students import BANK, Script
from tutor.bank.library import Bank
from tutor.documents.text import as_text
from tutor.errors import InputError
from tutor.files import packaged
from tutor.practice.session import Plan, ProfileFile, Session

SAMPLE = Path(__file__).parents[2] / "samples" / "profile-format-1.json"


@pytest.fixture
def store(tmp_path):
    return ProfileFile(tmp_path / "新 folder" / "profile.json")


def resumed(store, bank=BANK):
    session = Session(store, bank)
    assert session.resume()
    return session


def test_a_restart_shows_the_same_turn_with_what_was_typed(store):
    script = Script("gain-ratio", store=store).do("hint").type("24/31")
    assert script.task.step
    assert resumed(store).turn("zh") == script.session.turn("zh")
    assert [answer.typed for answer in store.read().answers] == ["24/31"]


def test_an_answer_sent_many_times_at_once_counts_once(store):
    script = Script("confusion-metrics", store=store)
    token, key = script.session.sitting.token, script.session.key()
    with ThreadPoolExecutor(6) as pool:
        taken = list(pool.map(lambda session: session.answer(token, key), [resumed(store) for _ in range(6)]))
    assert sum(taken) == 1
    assert not resumed(store).answer(token, key)
    assert (len(store.read().answers), store.read().skills["metrics.accuracy"].attempts) == (1, 1)


def test_sessions_at_once_lose_no_answers(store):
    scripts = [
        Script("confusion-metrics", store=ProfileFile(store.path), exam=True, seed=n) for n in range(4)
    ]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda script: script.finish().do("hand_in"), scripts))
    assert [skill.attempts for skill in store.read().skills.values()] == [4] * 6


def test_naming_nothing_goes_on_with_the_unfinished_problem_and_naming_one_starts_afresh(store):
    left = Script("gain-ratio", store=store).right().task
    session = Session(store, BANK)
    assert session.start(Plan())
    assert session.exercise.task == left
    assert not session.start(Plan(problems=("gain-ratio",)))
    assert not Session(store, BANK, seat="web").resume()


def test_a_problem_that_is_edited_or_removed_is_dropped_and_the_progress_kept(store, tmp_path):
    text = (packaged("problems") / "bayes" / "bayes-posterior.yaml").read_text(encoding="utf-8")
    own = tmp_path / "own.yaml"
    own.write_text(text.replace("id: bayes-posterior", "id: own"), encoding="utf-8")
    Script("own", store=store, bank=Bank([own])).right()
    assert resumed(store, Bank([own]))
    own.write_text(own.read_text(encoding="utf-8").replace("prior", "base", 1), encoding="utf-8")
    assert not Session(store, Bank([own])).resume()
    assert not Session(store, BANK).start(Plan())
    assert store.read().skills["bayes.evidence"].attempts == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 4, "anything": []}', "newer"),
        (b'{"format": 1,\n"skills": {"a', "line 2: this profile is damaged"),
        (
            b'{"format": 1, "skills": {"a": {"name": {"en": "", "zh": ""}, "topic": "", "mastery": 7}}}',
            "a.mastery",
        ),
        (b'{"format": 1, "notes": "mine"}', "notes: this profile is damaged"),
        (b'{"name": "another program"}', "not a practice profile"),
        (b"[" * 5000, "damaged"),
        (b"\x89PNG\x00\xff", "damaged"),
    ],
)
def test_an_unusable_profile_is_refused_and_left_as_it_is(tmp_path, content, cause):
    path = tmp_path / "profile.json"
    path.write_bytes(content)
    with pytest.raises(InputError, match=cause):
        Script(store=ProfileFile(path))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (content, [path])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_still_opens_however_an_editor_saved_it(tmp_path, encoding):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    path.write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    before = json.loads(SAMPLE.read_bytes())
    script = Script(store=ProfileFile(path), seed=None).finish()
    assert script.profile.answers[0].typed == before["answers"][0]["typed"]
    assert script.profile.mistakes.keys() == before["mistakes"].keys() != set()
    assert all(
        script.profile.skills[id].attempts >= skill["attempts"] for id, skill in before["skills"].items()
    )


def test_an_empty_file_is_a_new_profile_and_a_folder_is_none(tmp_path):
    (tmp_path / "empty").touch()
    assert Script(store=ProfileFile(tmp_path / "empty")).profile.problems_set == 1
    with pytest.raises(InputError, match="not a practice profile"):
        Script(store=ProfileFile(tmp_path))


@pytest.mark.parametrize("exam", [False, True])
def test_the_first_format_is_migrated_with_nothing_lost(tmp_path, exam):
    before, store = json.loads(SAMPLE.read_bytes()), ProfileFile(tmp_path / "old.json")
    before["sittings"]["terminal"]["plan"]["exam"] = exam
    store.path.write_text(json.dumps(before))
    history = as_text(resumed(store).turn("en").earlier)
    assert "Correct" in history and before["answers"][-2]["typed"] in history
    with store.editing() as profile:
        assert bool(profile.exams("terminal")) == exam
    after = json.loads(store.path.read_bytes())
    assert after["format"] == 3 and as_text(resumed(store).turn("en").earlier) == history
    assert all(after[field] == before[field] for field in ("answers", "mistakes", "problems", "spent_tokens"))


def test_history_shows_the_stored_verdicts_without_marking_again(store, monkeypatch):
    script = Script("confusion-metrics", store=store).right().type("0.001").do("solution").right()
    shown = script.session.turn("zh")
    monkeypatch.setattr("tutor.practice.exercise.mark_part", None)
    assert resumed(store).turn("zh") == shown


def test_a_paused_exam_outlasts_other_practice_and_other_exams(store):
    left = Script("gain-ratio", store=store, exam=True).right().task
    Script("knn-vote", store=store)
    Script("knn-vote", store=store, exam=True)
    assert Script("gain-ratio", store=store, exam=True).task == left


@pytest.mark.parametrize("field", ["variant", "example"])
def test_a_task_with_damaged_numbers_is_dropped(store, field):
    Script(store=store)
    with store.editing() as profile:
        task = profile.sittings["terminal"].tasks[0]
        setattr(task, field, task.variant | {"story": 99})
    assert not Session(store, BANK).resume()


@pytest.fixture
def second_format(tmp_path):
    return ProfileFile(Path(shutil.copy(SAMPLE.with_name("profile-format-2.json"), tmp_path)))


def test_the_second_format_opens_whole_under_the_skills_that_are_now_one(second_format):
    before, after = json.loads(second_format.path.read_bytes()), second_format.read()
    # The sample has 1, 4 and 1 attempts at three kinds of precision, and had mastered the second.
    precision = after.skills["metrics.precision"]
    assert (precision.attempts, precision.is_mastered, precision.name["en"]) == (6, True, "Precision")
    assert sum(one.attempts for one in after.skills.values()) == sum(
        one["attempts"] for one in before["skills"].values()
    )
    assert after.mistakes["swapped-fp-fn"].times == 1 and len(after.answers) == len(before["answers"])
    assert "metrics.precision" in after.problems["roc-versus-pr"].outline.skills
    assert resumed(second_format).exercise.task.field_text == "3/"


def test_an_exam_of_the_second_format_goes_on_and_counts_each_answer_once(second_format):
    script = Script("bayes-posterior", "entropy", store=second_format, exam=True)
    assert script.task.letter == "b"
    script.finish().do("hand_in")
    attempts = {id: skill.attempts for id, skill in script.profile.skills.items()}
    assert (attempts["bayes.evidence"], attempts["bayes.posterior"], attempts["trees.entropy"]) == (1, 2, 2)


def test_the_third_format_opens_whole(tmp_path):
    """Its student got part (a) of a problem right, and then gave a wrong answer to (b)."""
    store = ProfileFile(Path(shutil.copy(SAMPLE.with_name("profile-format-3.json"), tmp_path)))
    assert [answer.typed for answer in store.read().answers][1:] == ["0.9873"]
    attempts = {id: skill.attempts for id, skill in store.read().skills.items() if skill.attempts}
    assert attempts == {"bayes.evidence": 1, "bayes.posterior": 1}
    assert resumed(store).exercise.task.letter == "b"
