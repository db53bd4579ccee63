import inspect
import io
import subprocess
from importlib import import_module

import pytest

from tests.web.servers import client_of, new_site
from tutor.cli.solve import METHODS as COMMANDS
from tutor.language import LANGUAGES, lookup
from tutor.web import solve_process, solving


@pytest.fixture
def client(tmp_path):
    return client_of(new_site(tmp_path))


@pytest.fixture
def in_this_process(monkeypatch):
    monkeypatch.setattr(solving, "worked", solve_process.rendered)


@pytest.mark.parametrize("method", COMMANDS)
def test_the_form_has_every_option_of_the_method(method):
    name = method.replace("-", "_")
    parameters = inspect.signature(getattr(import_module("tutor"), name)).parameters
    offered = {field.name for fields in solving.METHODS[method] for field in fields}
    assert offered == {*parameters} - {"language"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("method", COMMANDS)
def test_every_sample_is_worked(client, in_this_process, method, language):
    names = [field.name for field in solving.METHODS[method].main]
    sample = {name: lookup(f"web.samples.{method}.{name}", language) or "" for name in names}
    worked = client.post(f"/solve/{method}?lang={language}", data=sample)
    assert worked.status_code == 200 and "<math" in worked.text


def test_an_upload_is_worked_in_another_process_and_its_text_stays_text(client):
    table = "长,宽,类别\n0,0,<i>甲类\n3,4,乙类\n30,40,乙类\n".encode("gbk")
    sent = {"data-file": (io.BytesIO(table), "<u>点.csv"), "query": "6,8", "k": "3", "encoding": "gbk"}
    page = client.post("/solve/knn", data=sent).text
    assert "<mn>10</mn>" in page and "&lt;i&gt;甲类" in page  # from (0, 0) to (6, 8)
    assert "<i>" not in page and "<u>" not in page


def test_pasted_text_is_never_taken_for_a_path(client, in_this_process, tmp_path):
    (tmp_path / "private.csv").write_text("x,class\n1,secret\n2,other\n")
    page = client.post("/solve/tree", data={"data": str(tmp_path / "private.csv")})
    assert page.status_code == 400 and "secret" not in page.text


@pytest.mark.parametrize(("sent", "said"), [({"k": "three"}, "whole number"), ({"query": "1"}, "--query")])
def test_a_mistake_is_explained_and_the_table_kept(client, in_this_process, sent, said):
    page = client.post("/solve/knn", data={"data": "x,y,c\n1,2,a\n3,4,b\n5,6,b"} | sent)
    assert page.status_code == 400 and "5,6,b</textarea>" in page.text
    assert said in page.text.partition('role="alert"')[2]


def test_a_runaway_solve_is_stopped(tmp_path, monkeypatch):
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[0])
    client = client_of(new_site(tmp_path, solving_seconds=0.01))
    page = client.post("/solve/bayes", data={"prior": "a=0.5,b=0.5", "likelihood": "a=1,b=1"})
    assert "stopped after 0.01 seconds" in page.text
    assert started[0].returncode not in (None, 0)
