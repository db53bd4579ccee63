"""Setting up a course in the browser, as a client without JavaScript does it."""

import csv
import io
import re
import sys
import time
import zipfile
from base64 import b64decode
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import openpyxl
import pytest
import yaml

from tests.course.course import Course
from tests.web.servers import client_of, command, form_of, new_site, teacher_path
from tutor.api.background.job import Job
from tutor.api.background.process import carry_out
from tutor.api.background.queue import MOST_STARTS, Jobs
from tutor.api.course import CourseRequest, update_course
from tutor.api.links import links_of
from tutor.api.uploads import safe_name
from tutor.course.assignment import load_assignment
from tutor.course.course import load_course
from tutor.language import area_entries
from tutor.web.network import kept_reach

ROSTER = "id,name,Section\n001,Ada <b>,A\n002,Ben,A\n003,陈悦,B\n"


class Teacher:
    """This follows the pages' own links and forms, and checks that none of them names a command."""

    def __init__(self, tmp_path, name="ml"):
        self.folder = tmp_path / name
        update_course(self.folder, CourseRequest(language="en", time_zone="Asia/Shanghai"))
        self.site = new_site(tmp_path, self.folder)
        self.client, self.path = client_of(self.site, use_cookies=False), teacher_path(self.site)

    def _seen(self, response):
        self.page = response
        if response.mimetype == "text/html":
            self.text = unescape(re.sub("<[^>]*>", "", re.search("<main>.*</main>", response.text, re.S)[0]))
            assert not re.search(r"`|(?<!\w)--[a-z]|\btutor [a-z]|\.server", self.text)
        return self

    def open(self, path=""):
        return self._seen(self.client.get(self.path + path, follow_redirects=True))

    def press(self, button, file=None, page=None, **typed):
        method, action, fields = form_of((page or self.page).text, button)
        fields |= typed
        if file:
            fields["files"] = (
                io.BytesIO(file[1] if isinstance(file[1], bytes) else file[1].encode()),
                file[0],
            )
        sent = {"data": fields} if method == "post" else {"query_string": fields}
        return self._seen(self.client.open(action, method=method.upper(), follow_redirects=True, **sent))

    def download(self, name="Download"):
        link = unescape(re.search(rf'href="([^"]*)"[^>]*>{name}', self.page.text)[1])
        with self.client.get(link) as response:
            assert response.headers["Content-Disposition"].startswith("attachment")
            return response.data

    def give_roster(self, text=ROSTER):
        return self.open("/roster").press("Read the roster", pasted=text).press("Use this roster")

    def draft(self, *problems):
        self.open("/set").press("Start a new assignment")
        return self.press("Add the ticked problems", problem=list(problems or ["bayes-posterior"]))

    def student_path(self, id):
        return links_of(load_course(self.folder, skips_damaged=True), "").students[id]


@pytest.fixture
def at_once(monkeypatch):
    """Do each job in the request that asks for it, which saves starting Python."""
    monkeypatch.setattr(Jobs, "_queue", lambda _, job: carry_out(job))


@pytest.fixture
def new(tmp_path, at_once):
    return Teacher(tmp_path)


@pytest.fixture
def me(new):
    return new.give_roster()


@pytest.fixture
def homework(me):
    me.draft().press("Set this work", title="Bayes", due="2099-03-15")
    return Course(me.folder / "hw1")


def test_no_wording_of_these_pages_names_a_command():
    for language in ("en", "zh"):
        assert not re.search(r"`|--[a-z]|\btutor [a-z]", " ".join(area_entries("setup", language).values()))


def test_a_first_visit_leads_through_the_settings(new):
    assert "Welcome" in new.open().text
    assert (
        "Mars/Base" in new.open("/settings").press("Save the course's settings", time_zone="Mars/Base").text
    )
    new.press("Save the course's settings", title="机器学习", language="zh", time_zone="Europe/Oslo")
    assert load_course(new.folder).settings[1:] == ("机器学习", "zh", "Europe/Oslo")


def test_pages_follow_a_change_of_the_courses_language(tmp_path):
    update_course(tmp_path / "ml", CourseRequest(language="en", time_zone="UTC"))
    site = new_site(tmp_path, tmp_path / "ml", language=None)
    assert '<html lang="en"' in client_of(site).get("/").text
    update_course(tmp_path / "ml", CourseRequest(language="zh"))
    assert '<html lang="zh' in client_of(site).get("/").text


def test_a_roster_changes_nothing_until_its_columns_are_right(new):
    new.open("/roster").press("Read the roster", ("list.csv", "Ada,7001,x\nBen,7002,y\n"))
    assert "Use this roster" not in new.text and "7001" in new.text
    new.press("Read it again", bare="on").press("Read it again", id_column="Column 2", name_column="Column 1")
    assert not load_course(new.folder).students
    new.press("Use this roster")
    assert [one[:2] for one in load_course(new.folder).students.values()] == [
        ("7001", "Ada"),
        ("7002", "Ben"),
    ]


def test_a_roster_in_another_encoding_is_told_of_a_field_that_the_page_has(new):
    new.open("/roster").press("Read the roster", ("class.csv", ROSTER.encode("gbk")))
    new.press("Read it again", encoding="utf-8")
    assert new.text.count(re.search("fill in “(.*?)”", new.text)[1]) == 2


def test_the_columns_of_sections_and_emails_can_be_chosen(new):
    roster = "id,name,Class,Lab day,Contact\n7001,Ada,2027,Monday,ada@example.org\n"
    new.open("/roster").press("Read the roster", pasted=roster)
    new.press("Read it again", section_column="Lab day", email_column="Contact").press("Use this roster")
    assert load_course(new.folder).students["7001"][2:4] == ("Monday", "ada@example.org")


def test_many_leave_only_when_that_is_confirmed_and_adding_drops_nobody(me):
    me.open("/roster").press("Read the roster", pasted="004\tDee", adds="on").press("Use this roster")
    assert list(load_course(me.folder).students) == ["001", "002", "003", "004"]
    assert "3 of the 4" in me.give_roster("id,name\n002,Ben").text
    assert len(load_course(me.folder).students) == 4
    me.press("Use this roster", confirmed="on")
    assert list(load_course(me.folder).students) == ["002"]


def test_the_table_and_the_slips_hold_each_students_link(me):
    import zxingcpp
    from PIL import Image

    table = me.open("/roster").download("Download the links").decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(table)))
    assert [(row["name"], row["section"]) for row in rows] == [("Ada <b>", "A"), ("Ben", "A"), ("陈悦", "B")]
    assert "陈悦" in me.client.get(urlsplit(rows[2]["link"]).path).text
    (picture,) = re.findall(
        r'"slip"><img src="data:image/png;base64,(.*?)"', me.open("/slips?section=B").page.text
    )
    assert (
        zxingcpp.read_barcode(Image.open(io.BytesIO(b64decode(picture))).convert("L")).text == rows[2]["link"]
    )


def test_work_is_set_with_its_parts_marks_and_rules_and_writes_no_sheets(me):
    me.draft("knn-vote", "bayes-posterior").press("Move up")
    choice = {"parts-0": ["a", "c"], "marks-0": ["1.5", "9", "２", "9"], "parts-1": ["a"], "marks-1": ["4"]}
    rules = {
        "due": "2099-03-15",
        "opens": "2020-01-02",
        "opens_time": "08:30",
        "penalty": "10%",
        "weight": "2",
    }
    form = me.press(
        "Update the total", **choice, **rules, until="2099-03-20", feedback="at-once", tries="2"
    ).page
    assert "Total marks: 7.5" in me.text
    assert "Sample student" in me.press("Preview as a student").text and 'name="2a"' in me.page.text
    for _ in range(2):
        assert "The work is set" in me.press("Set this work", page=form).text
    (one,) = load_course(me.folder).assignments.values()
    parts = [(part.number, part.problem, part.marks) for part in one.parts.values()]
    assert parts == [("1a", "bayes-posterior", 1.5), ("1b", "bayes-posterior", 2), ("2a", "knn-vote", 4)]
    assert [str(one.opens), str(one.until)] == ["2020-01-02 08:30:00+08:00", "2099-03-20 23:59:59+08:00"]
    assert (one.settings.late.penalty, one.settings.weight, one.settings.tries) == (0.1, 2, 2)
    assert one.is_marked_at_once and not (one.folder / "sheets").exists()


def test_a_mistake_in_the_form_is_named_and_what_was_typed_stays(me):
    form = me.draft().page
    for typed, said in [
        ({"weight": "heavy"}, "Weight in the term's total"),
        ({"penalty": "150", "due": "2099-01-01"}, "from 0 to 100"),
        ({"penalty": "5"}, "only if it has a due day"),
        ({"due_time": "10:00"}, "needs a day"),
        ({"opens": "2099-02-01", "due": "2099-01-01"}, "open after it is due"),
        ({"cap": "60"}, "Only a resit"),
        ({"replaces": "nothing"}, "no other assignment"),
        ({"parts-0": []}, "at least one part"),
        ({"marks-0": ["nan", "1", "1", "1"]}, "marks for 1a"),
        ({"versions": "27"}, "lettered papers"),
        ({"answer_page": "yes", "feedback": "at-once"}, "nswer page"),
    ]:
        me.press("Set this work", page=form, title="Kept <i>", **typed)
        alert = unescape(re.search('role="alert".*', me.page.text)[0])
        assert me.page.status_code == 400 and said in alert and 'value="Kept &lt;i&gt;"' in me.page.text
    assert not list(me.folder.glob("[he]*"))


def test_amending_keeps_the_numbers_and_an_old_page_undoes_nothing(me, homework):
    before, old = load_assignment(homework.folder), me.open("/work/hw1/amend").page
    me.press("Save the changes", weight="3", **{"marks-0": ["5", "1", "1", "1"]})
    assert "changed on another page" in me.press("Save the changes", page=old, title="Other").text
    after = load_assignment(homework.folder)
    assert after.settings == before.settings.model_copy(update={"weight": 3})
    assert after.sheets == before.sheets and after.parts["1a"].marks == 5


def test_work_is_copied_from_the_course_its_file_and_its_backup(me, tmp_path):
    choice = {"parts-0": ["b", "d"], "marks-0": ["1", "3", "1", "0.5"]}
    me.draft().press("Set this work", title="Old", due="2020-01-01", penalty="5", **choice)
    file = me.client.get(f"{me.path}/work/hw1/settings-file").data
    assert yaml.safe_load(file)["problems"] == [
        {"id": "bayes-posterior", "parts": ["b", "d"], "marks": [3, 0.5]}
    ]
    backup = me.open("/settings").press("Make a backup").download()
    assert not [name for name in zipfile.ZipFile(io.BytesIO(backup)).namelist() if ".server" in name]
    me.open("/set").press("Copy it").press("Set this work", due="2099-01-01")
    for sent in (("hw1.yaml", file + b"banks: [/]\nseed: 1\n"), ("ml.zip", backup)):
        me.open("/set").press("Copy from the files", sent).press("Set this work", due="2099-01-01")
    old, *copies = load_course(me.folder).assignments.values()
    assert len({one.seed for one in (old, *copies)} - {"1"}) == 4
    assert all((one.problems, one.settings.late) == (old.problems, old.settings.late) for one in copies)
    assert (
        "not an assignment file or a backup"
        in me.open("/set").press("Copy from the files", ("x.zip", "PK")).text
    )


def test_the_courses_own_problems_are_offered(me):
    (me.folder / "problems").mkdir()
    own = (
        "{id: own, topic: mine, title: My own, question: Why?, parts: [{prompt: Say., marks: 2, model: So.}]}"
    )
    (me.folder / "problems" / "own.yaml").write_text(own)
    assert "My own" in me.open("/set").press("Start a new assignment").text


def test_an_own_problem_is_deleted_unless_a_draft_has_it_and_set_work_keeps_it(me):
    (me.folder / "problems").mkdir()
    own = yaml.safe_load(next(Path(__file__).parents[2].glob("problems/*/bayes-posterior.yaml")).read_bytes())
    (me.folder / "problems" / "own.yaml").write_text(yaml.safe_dump(own | {"id": "own", "title": "My own"}))
    draft, listed = me.draft("own").page, me.open("/set").page
    assert "is in a draft" in me.press("Delete").text
    me.press("Set this work", page=draft)
    for _ in range(2):  # as from a second tab
        assert "My own" not in me.press("Delete", page=listed).text
    assert "My own" not in me.press("Start a new assignment").text
    assert "My own" in me.client.get(me.student_path("001") + "/work/hw1").text
    assert "My own" in me.open("/set").press("Copy it").text


@pytest.mark.parametrize(("due", "is_warned"), [("2020-03-15", True), ("2099-03-15", False)])
def test_the_teacher_is_told_of_a_due_time_that_has_already_passed(me, due, is_warned):
    assert ("has already passed" in me.draft().press("Set this work", due=due).text) == is_warned


def test_an_exams_papers_and_a_pool_are_downloaded(me):
    from pypdfium2 import PdfDocument

    me.draft().press("Set this work", title="Quiz", versions="2")
    assert "Answer pages alone" not in me.open("/work/exam1/files").text
    me.client.post(f"{me.path}/work/exam1/file?name=key")
    with me.client.get(f"{me.path}/work/exam1/file?name=papers") as papers:
        assert "Quiz" in PdfDocument(papers.data)[0].get_textpage().get_text_range()
    assert b"<quiz>" in me.press("Prepare for Moodle", copies="2").download()
    assert "imsmanifest.xml" in str(
        me.open("/work/exam1/files").press("Prepare for Canvas", copies="2").download()
    )


def test_a_table_is_taken_in_once_and_its_marks_fill_a_gradebook(me, homework):
    keys = homework.keys()["001"]
    table = ("../answers.csv", f"id,{','.join(keys)}\n001,{','.join(keys.values())}\n")
    assert "pages: 1." in me.open("/work/hw1/take-in").press("Take it in and mark it", table).text
    assert "before: 1." in me.open("/work/hw1/take-in").press("Take it in and mark it", table).text
    me.open("/work/hw1/take-in").press("Take it in and mark it", ("notes.csv", "a,b\n1,2\n"))
    assert "could not be done" in me.text and "notes.csv" in me.text
    me.open("/gradebook").press(
        "Fill in the marks", ("class.csv", ROSTER), work="hw1", column="HW", out_of="50"
    )
    rows = csv.DictReader(io.StringIO(me.download().decode("utf-8-sig")))
    assert [row["HW"] and float(row["HW"]) for row in rows] == [50, "", ""]
    homework.run("close")
    sheet = openpyxl.load_workbook(
        io.BytesIO(me.open("/gradebook").press("Fill in the marks").download())
    ).active
    assert [row[-1] for row in sheet.values] == ["Term total", 100, 0, 0]
    assert "cannot be removed" in me.open("/work/hw1/amend").press("Remove it", confirmed="on").text


def test_a_job_is_listed_by_the_title_of_its_assignment(me, homework):
    me.open("/work/hw1/take-in").press("Take it in and mark it", ("notes.csv", "a,b\n1,2\n"))
    assert "Taking work in · Bayes" in me.open("/work/hw1/take-in").text


def test_work_that_was_set_by_mistake_is_removed_and_its_name_is_not_used_again(me, homework):
    me.open("/work/hw1/amend").press("Remove it", confirmed="on")
    me.draft().press("Set this work")
    assert list(load_course(me.folder).assignments) == ["hw2"]


def test_a_damaged_assignment_is_taken_out_and_the_rest_go_on(me, homework):
    file, home = homework.folder / "assignment.json", me.student_path("001")
    whole, secret = file.read_bytes(), load_assignment(homework.folder)
    file.write_bytes(whole[:99])
    assert "hw1 has been taken out" in me.open().text
    me.draft("knn-vote").press("Set this work", title="Later")
    assert "Later" in me.client.get(home).text and me.client.get(f"{home}/work/hw1").status_code == 404
    assert secret.variant(secret.first_sheet, 0).signature in me.site.secrets().signatures
    assert "damaged" in me.open("/gradebook").press("Fill in the marks").text
    file.write_bytes(whole)
    assert "taken out" not in me.open().text and me.client.get(f"{home}/work/hw1").status_code == 200


def test_the_sample_is_kept_apart(me, monkeypatch):
    monkeypatch.setattr("tutor.api.demo._HOMEWORKS", [("knn-vote",)])
    me.open().press("Make the sample course").open("/sample")
    assert "This is the sample course" in me.page.text and me.path not in me.page.text
    sample = me.page.request.path
    assert me.client.post(f"{sample}/settings/address", data={"reach": "open"}).status_code == 404
    assert len(load_course(me.folder).students) == 3 and "Sample homework" not in me.open().text
    me.press("Remove the sample course")
    assert me.client.get(sample).status_code == 404


def test_a_job_that_was_interrupted_is_resumed_or_said_to_have_stopped(me):
    for id, starts in (("once", 1), ("often", MOST_STARTS)):
        job = Job(course=me.folder, id=id, kind="backup", state="running", starts=starts)
        job.folder.mkdir()
        job.save()
    me.site.folder.jobs.resume()
    assert "The backup is ready" in me.open("/job?id=once").text
    assert "Stopped" in me.open().text
    assert "The backup is ready" in me.open("/job?id=often").press("Try again").text


def test_a_job_whose_process_dies_says_that_it_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(Jobs, "run", lambda *_: None)
    jobs = Jobs(tmp_path)
    job = jobs.start("backup")
    while jobs.job(job.id).state == "waiting":
        time.sleep(0.01)
    assert jobs.job(job.id).state == "stopped"


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("C:\\a\\王 (1).csv", "王 (1).csv"),
        ("..", "__"),
        ("nul.pdf", "_nul.pdf"),
        ("长" * 99 + ".pdf", "长" * 60 + ".pdf"),
    ],
)
def test_an_uploaded_file_keeps_a_safe_name(sent, kept):
    assert safe_name(sent) == kept


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second address on loopback")
def test_the_real_server_opens_to_the_network_and_takes_large_files_from_the_teacher_alone(me, homework):
    def status(host, path, body=None, **headers):
        connection = HTTPConnection(host, port, timeout=60)
        try:
            kind = {"Content-Type": "application/x-www-form-urlencoded"}
            connection.request("POST" if body or headers else "GET", path, body, kind | headers)
            return connection.getresponse().status
        except ConnectionRefusedError:
            return None
        finally:
            connection.close()

    with command(me.folder) as server:
        port, here, there = urlsplit(server.url).port, "127.0.0.1", "127.0.0.2"
        large, take_in = {"Content-Length": "900000000"}, "/work/hw1/take-in"
        for path in (me.student_path("001") + "/work/hw1", "/teacher/wrong" + take_in, me.path + "/settings"):
            assert status(here, path, **large) == 413
        assert status(here, me.path + take_in, **{"Content-Length": "2100000000"}) == 413
        start = b'--b\r\nContent-Disposition: form-data; name="files"; filename="scans.pdf"\r\n\r\n'
        body, kind = start + bytes(20_000_000) + b"\r\n--b--\r\n", "multipart/form-data; boundary=b"
        assert status(here, me.path + take_in, body, **{"Content-Type": kind}) == 303
        address, url = f"{me.path}/settings/address", f"http://{there}:{port}"
        assert status(there, me.path) is None
        assert status(here, address, urlencode({"reach": "open", "url": url})) == 303
        assert status(there, me.student_path("001")) == 200
        assert f"{url}/s/" in (me.folder / "links.csv").read_text("utf-8-sig")
        assert dict(kept_reach(me.folder)) == {"is_open": True, "url": url}
        assert status(there, address, "reach=closed") == 400  # it would lock this teacher out
        assert status(here, address, "reach=closed&url=https://example.edu/ml") == 303
        assert status(there, me.path) is None
        assert status(here, f"/ml{address}", "reach=closed", Origin="https://example.edu") == 400
    with command(me.folder) as server:
        assert "https://example.edu/ml/" in server.said and re.search(
            r"127.0.0.1:\d+/ml/teacher/", server.said
        )


def test_an_own_table_is_previewed_set_and_marked(me):
    melons = (Path(__file__).parents[1] / "samples" / "cases" / "watermelon2-id3" / "data.csv").read_text(
        "utf-8"
    )
    me.give_roster().open("/set/table?method=tree")
    assert "is nothing to learn" in me.press("See what can be asked", data="a,b\nx,yes\ny,yes\n").text
    me.press("See what can be asked", data=melons, title="Melons <b>")
    assert "0.998" in me.text and "0.381" in me.text  # Zhou's entropy, and the gain of the texture
    assert "Work it out”" not in me.text  # this page has no such button
    unticked = {
        name: [] for name in form_of(me.page.text, "Preview these steps")[2] if name.startswith("ask-")
    }
    assert "Tick at least one" in me.press("Preview these steps", **unticked).text
    page = me.press("Preview these steps", **{"ask-entropy": "on"}).page
    for _ in range(2):  # as after Back
        me.press("Preview these steps", page=page, do="set")
    assert len(list(me.folder.glob("problems/*.yaml"))) == 1 and "Melons ＜b＞" in me.text
    me.press("Set this work")
    assert Course(me.folder / "hw1").keys()["001"] == {"1a": "0.998"}
