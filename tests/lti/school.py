"""A course that is connected to the fake site, with a browser's part played by Flask's test client."""

import re
from dataclasses import dataclass
from html import unescape
from urllib.parse import parse_qsl, urlsplit

from tests.course.course import write_table
from tests.course.term import Homework, Term
from tests.lti.fake_site import FakeSite, User
from tests.web.servers import Forms, client_of, new_site, teacher_path

ROSTER = [
    ("id", "name", "email"),
    ("00417", "Ann", "ann@example.edu"),
    ("00418", "Bo", "bo@example.edu"),
    ("00419", "Cy", "cy@example.edu"),
    ("00420", "Di", ""),
]
USERS = {
    "teacher": ("Tess", "", "tess@example.edu", "Instructor"),
    "ann": ("Ann", "00417", "ann@example.edu"),
    "bo": ("Bo", "", "BO@example.edu"),
    "cy": ("Cy", "419", "cy@example.edu"),
    "di": ("Di", "00420", "di@example.edu"),
}


def build(folder, roster=ROSTER, language="en"):
    """Four students and `hw1`: three numbers worth 2, 2 and 1, then a choice worth 1."""
    term = Term(folder)
    term.run("course", "--roster", write_table(folder.parent / "class.csv", roster), "--lang", language)
    term.set("hw1", "title: First")
    return term


def hidden(page, name):
    return [unescape(value) for value in re.findall(rf'name="{name}" value="([^"]*)"', page.text)]


@dataclass
class School:
    term: Term
    fake: FakeSite

    def __post_init__(self):
        self.homework = Homework(self.term.folder / "hw1")
        self.fake.users = {id: User(*about) for id, about in USERS.items()}
        self.restart()

    def restart(self):
        self.site = new_site(self.term.folder.parent, self.term.folder)
        self.client, self.teacher = client_of(self.site), teacher_path(self.site)
        self.fake.fetch = lambda url: self.client.application.test_client().get(url).json

    def get(self, url, **settings):
        return self.client.get(url, base_url=self.site.address.url, follow_redirects=True, **settings)

    def page(self, path="/site"):
        return self.get(self.teacher + path)

    def post(self, path, **fields):
        return self.client.post(self.teacher + path, data=fields, follow_redirects=True)

    def registration_path(self):
        return re.search(r'/lti/register/[^"]*', self.page().text)[0]

    def register(self):
        return self.get(f"{self.registration_path()}?{self.fake.registration_query()}")

    def connect(self):
        """Register, confirm the teacher's course, and add `hw1` as the first activity."""
        assert self.register().status_code == 200
        self.launch("teacher", None)
        self.confirm()
        self.add(assignment="hw1")
        self.launch("teacher")
        return self

    def confirm(self):
        forms = (form for form in Forms(self.page().text).forms)
        (self.key,) = (form["fields"]["key"] for form in forms if {"do": "confirm"} in form["buttons"])
        return self.post("/site", do="confirm", key=self.key)

    def add(self, by="teacher", **choice):
        (ticket,) = hidden(self.launch(by, None), "ticket")
        (form,) = Forms(self.client.post("/lti/choose", data={"ticket": ticket, **choice}).text).forms
        return self.fake.take_choice(dict(parse_qsl(urlsplit(form["action"]).query)), form["fields"]["JWT"])

    def from_site(self, path, fields, **settings):
        headers = {"Origin": self.fake.url, "Sec-Fetch-Site": "cross-site"}
        return self.client.post(
            path, data=fields, base_url=self.site.address.url, headers=headers, **settings
        )

    def signed(self, user, activity=0, sign=None):
        """Log in, and return the fields that the site would have the browser post."""
        onward = self.from_site("/lti/login", self.fake.login(user, activity)).location
        assert onward.startswith(f"{self.fake.url}/mod/lti/auth.php?")
        return self.fake.authorise(dict(parse_qsl(urlsplit(onward).query)), sign)[1]

    def launch(self, user, activity=0, sign=None):
        reply = self.from_site("/lti/launch", self.signed(user, activity, sign))
        return self.get(reply.location) if reply.location else reply

    def hand_in(self, sheet, answers):
        return self.client.post(sheet.request.path, data=answers, follow_redirects=True)

    def rule(self, name, **fields):
        """Decide on the account of this name, in the term's review list."""
        case = next(one for one in self.page("/term/review").text.split("<form") if f"<b>{name}</b>" in one)
        shown = Forms(f"<form{case}").forms[0]["fields"]
        return self.post("/site/accounts", **(shown | fields))

    def send(self):
        for _ in range(2):
            self.site.folder.sender.send_what_is_due()

    @property
    def column(self):
        (column,) = self.fake.columns.values()
        return column

    def gradebook(self):
        return {user: grade.mark for user, grade in self.column.grades.items()}

    def outbox(self, **fields):
        path = f"/site/marks?key={self.key}&of=hw1"
        return self.post(path, **fields) if fields else self.page(path)

    def states(self):
        """Return the heading under which the teacher finds each student's mark."""
        sections = re.split(r"<h2>", self.outbox().text)[1:]
        return {
            name: one.partition(" (")[0] for one in sections for name in re.findall(r'"row">\S+ (\w+)', one)
        }
