import io
import re
import subprocess

import pytest

import tutor
from tests.web.servers import Forms, client_of, in_thread, new_site
from tutor.language import LANGUAGES
from tutor.methods.registry import methods
from tutor.web import method_form
from tutor.web.visitor import solve_process, solving

MINE = "a,b,kind\n1,2,mine\n3,4,mine\n50,60,other"
UPLOAD = {"name": "birds.csv", "mimeType": "text/csv", "buffer": b"a,b,kind\n1,1,wren\n2,2,wren\n9,9,crow"}


@pytest.fixture
def client(tmp_path):
    return client_of(new_site(tmp_path))


@pytest.fixture
def in_this_process(monkeypatch):
    monkeypatch.setattr(solving, "worked", solve_process.rendered)


@pytest.fixture
def visit(browser, tmp_path, in_this_process):
    """Opens the page in a new browser, and fails if a script does."""
    contexts, faults = [], []

    def opened(**settings):
        contexts.append(browser.new_context(base_url=url, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.goto("/solve")
        return page

    with in_thread(new_site(tmp_path)) as url:
        yield opened
        for context in contexts:
            context.close()
    assert not faults


def post(client, path, data):
    return client.post(path, data=data, follow_redirects=True)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).click()


def fill_in(page):
    page.fill("[name=data]", MINE)
    page.fill("[name=query]", "(2, 3)")


def filled_in(page):
    return page.input_value("[name=data]"), page.input_value("[name=query]")


def result(page):
    return page.inner_text("#result")


@pytest.mark.parametrize("method", methods().values(), ids=methods())
def test_the_form_has_every_option_of_the_method(client, method):
    page = client.get(f"/solve/{method.name}").text
    assert all(f' name="{option.name}"' in page for option in method.options)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("method", methods())
def test_every_sample_is_worked(client, in_this_process, method, language):
    page = post(client, f"/solve/{method}?lang={language}", {"do": "sample"}).text
    tables = dict(re.findall(r'<textarea name="(\w+)".*?>\n(.*?)</textarea>', page, re.DOTALL))
    fields = {name: text for name, text in Forms(page).forms[0]["fields"].items() if "-" not in name}
    worked = post(client, f"/solve/{method}", fields | tables)
    assert worked.status_code == 200 and "<math" in worked.text


def test_an_upload_is_worked_in_another_process_and_its_text_stays_text(client):
    table = "长,宽,类别\n0,0,<i>甲类\n3,4,乙类\n30,40,乙类\n".encode("gbk")
    sent = {"data-file": (io.BytesIO(table), "<u>点.csv"), "query": "6,8", "k": "3", "encoding": "gbk"}
    page = post(client, "/solve/knn", sent | {"test": "长,宽,类别\n3,5,乙类"}).text
    assert "<mn>10</mn>" in page and "&lt;i&gt;甲类" in page  # from (0, 0) to (6, 8)
    assert "<i>" not in page and "<u>" not in page


def test_a_files_encoding_does_not_garble_a_typed_table(client, in_this_process):
    page = post(client, "/solve/tree", {"data": "天气,散步\n晴,是\n雨,否", "encoding": "gbk"}).text
    assert "天气" in page.partition('id="result"')[2]


def test_pasted_text_is_never_taken_for_a_path(client, in_this_process, tmp_path):
    (tmp_path / "private.csv").write_text("x,class\n1,secret\n2,other\n")
    page = post(client, "/solve/tree", {"data": str(tmp_path / "private.csv")})
    assert page.status_code == 400 and "secret" not in page.text.partition("<script")[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("method", "sent", "status", "said"),
    [
        ("knn", {"k": "three"}, 400, "“Neighbours (3 if empty)” takes a whole number"),
        ("knn", {"k": "9", "query": "1,1"}, 400, "Correct “Neighbours (3 if empty)”"),
        ("knn", {"query": "1"}, 400, "2 needed, 1 given"),
        ("knn", {}, 400, "Fill in “What to classify”"),
        ("knn", {"query": "1,1", "metric": "nearest"}, 400, "Correct “Distance”"),
        ("knn", {"query": "1,1", "metric": "cosine", "p": "4"}, 200, "was not used"),
        (
            "knn",
            {"query": "1,1", "data": "id,x,c\n" + "".join(f"{n},1,a\n" for n in range(40))},
            200,
            "shortened",
        ),
        ("naive-bayes", {"query": "7,7", "categorical": "a,b"}, 200, "A smoothing of 1"),
        ("svm", {"C": "0"}, 400, "Correct “Soft-margin penalty”"),
        ("metrics", {"tp": "1"}, 400, "either all four counts"),
        ("bayes", {"prior": "a=1,b=1", "likelihood": "a=1,b=1"}, 400, "Correct “Priors”"),
    ],
)
def test_a_page_keeps_the_table_and_names_no_command_line_option(
    client, in_this_process, method, sent, status, said, language
):
    page = post(client, f"/solve/{method}?lang={language}", {"data": MINE} | sent)
    shown = re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", "", page.text)
    assert page.status_code == status and (sent.get("data") or MINE) in page.text
    assert not re.search("--[a-zA-Z]", shown)
    assert language == "zh" or said in shown


def test_a_runaway_solve_is_stopped(tmp_path, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[0])
    client = client_of(new_site(tmp_path, solving_seconds=0.01))
    page = post(client, "/solve/bayes", {"prior": "a=0.5,b=0.5", "likelihood": "a=1,b=1"})
    assert "stopped after 0.01 seconds" in page.text
    assert started[0].returncode not in (None, 0)


def test_a_method_of_an_unreleased_assignment_is_off_and_keeps_the_table(site, in_this_process):
    client = client_of(site)
    page = post(client, "/solve/naive-bayes", {"data": MINE, "query": "2,3"})
    assert page.status_code == 403 and MINE in page.text and "<math" not in page.text
    assert post(client, "/solve/naive-bayes", {"data": MINE, "query": "2,3", "do": "pdf"}).status_code == 403


def test_no_test_table_is_measured_while_metrics_is_off(tmp_path, in_this_process):
    tutor.generate(tmp_path / "hw", ["confusion-metrics"], roster={"s1": "A"}, seed=1)
    client, sent = client_of(new_site(tmp_path, tmp_path / "hw")), {"data": MINE, "query": "2,3"}
    assert post(client, "/solve/knn", sent).status_code == 200
    for test in ({"test": MINE}, {"test-file": (io.BytesIO(MINE.encode()), "test.csv")}):
        page = post(client, "/solve/knn", sent | test)
        assert page.status_code == 403 and "<math" not in page.text


def test_the_least_recently_used_is_forgotten_first(monkeypatch):
    monkeypatch.setattr(method_form, "MOST_KEPT_BYTES", 8)
    store = method_form.TokenStore()
    first, second = store.keep(b"1111"), store.keep(b"2222")
    store.find(first)
    third = store.keep(b"3333")
    assert list(map(store.find, (first, second, third))) == [b"1111", None, b"3333"]


@pytest.mark.parametrize("scripts", [True, False])
def test_a_file_stays_chosen_until_the_typed_table_is(visit, scripts):
    page = visit(java_script_enabled=scripts)
    press(page, "Fill in a sample")
    page.set_input_files("[name=data-file]", UPLOAD)
    press(page, "Work it out")
    page.fill("[name=k]", "1")
    press(page, "Work it out")
    assert page.get_by_label("Use the file birds.csv").is_checked()
    assert "wren" in result(page) and "blue" not in result(page)
    press(page, "Decision tree")
    press(page, "Work it out")
    assert "wren" in result(page)
    page.get_by_label("Use the table typed above").first.check()
    press(page, "Work it out")
    assert "blue" in result(page) and "wren" not in result(page)


def test_typing_chooses_the_typed_table_and_keeps_the_file(visit):
    page = visit()
    page.set_input_files("[name=data-file]", UPLOAD)
    fill_in(page)
    press(page, "Work it out")
    assert "mine" in result(page)
    page.get_by_label("Use the file birds.csv").check()
    press(page, "Work it out")
    assert "wren" in result(page)


def test_what_was_never_sent_outlasts_a_reload_and_a_switch_of_language(visit):
    page = visit()
    fill_in(page)
    page.set_input_files("[name=data-file]", UPLOAD)
    press(page, "中文", "link")
    page.reload()
    press(page, "题库", "link")
    page.go_back()
    assert filled_in(page) == (MINE, "(2, 3)") and page.get_by_label("使用文件 birds.csv").is_checked()
    press(page, "分步求解")
    assert "wren" in result(page)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_result_comes_back_with_its_form(visit, scripts):
    page = visit(java_script_enabled=scripts)
    fill_in(page)
    press(page, "Work it out")
    first = result(page)
    page.fill("[name=query]", "49, 59")
    assert not scripts or "You have changed the form" in result(page)
    press(page, "Work it out")
    assert result(page) != first
    page.go_back()
    page.reload()
    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    for tab in (page, second_tab):
        assert filled_in(tab) == (MINE, "(2, 3)") and result(tab) == first
    press(page, "中文", "link" if scripts else "button")
    assert filled_in(page) == (MINE, "(2, 3)") and "K 近邻" in result(page) and "mine" in result(page)


def test_without_a_script_a_switch_of_language_works_nothing_out(visit):
    page = visit(java_script_enabled=False)
    page.fill("[name=data]", MINE)
    press(page, "中文")
    assert filled_in(page) == (MINE, "") and not result(page)


def test_samples_and_other_methods_leave_the_visitors_data(visit):
    page = visit()
    fill_in(page)
    for button in (
        "Bayes' theorem",
        "Fill in a sample",
        "KNN",
        "Fill in a sample",
        "Fill in a sample",
        "Work it out",
    ):
        press(page, button)
    assert "blue" in result(page)
    press(page, "Bring back my data", "link")
    assert filled_in(page) == (MINE, "(2, 3)")


def test_the_tab_keeps_the_text_when_the_server_is_gone_or_has_forgotten(visit, monkeypatch):
    page = visit()
    fill_in(page)
    page.set_input_files("[name=data-file]", UPLOAD)
    press(page, "Work it out")
    address = page.url
    page.fill("[name=query]", "8, 8")
    page.context.set_offline(True)
    with page.expect_event("framenavigated"):
        page.get_by_role("button", name="Work it out").click(no_wait_after=True)
    monkeypatch.setattr(method_form, "kept_forms", method_form.TokenStore())
    monkeypatch.setattr(method_form, "kept_files", method_form.TokenStore())
    page.context.set_offline(False)
    page.goto(address)
    assert filled_in(page) == (MINE, "8, 8")
    press(page, "Work it out")
    assert "no longer has the file birds.csv" in result(page)


def test_a_file_that_is_too_large_is_refused_in_place(visit):
    page = visit()
    fill_in(page)
    page.set_input_files("[name=data-file]", UPLOAD | {"buffer": b"1" * 2_100_000})
    assert "over 2 MB" in page.get_by_role("alert").inner_text()
    press(page, "Work it out")
    assert "mine" in result(page)
