"""A scripted student's side of a session."""

from tutor.bank.library import Bank
from tutor.documents.text import as_text
from tutor.practice.policy import Chooser
from tutor.practice.session import MemoryStore, Plan, Session

BANK = Bank()
DAY = 86_400


class Script:
    def __init__(self, *problems, store=None, bank=BANK, seed=1, choose=Chooser.choose, **plan):
        self.store, self.now = store or MemoryStore(), 0
        self.session = Session(self.store, bank, clock=lambda: self.now, choose=choose)
        self.session.start(Plan(problems=problems, seed=seed, **plan))

    @property
    def task(self):
        return self.session.exercise.task

    @property
    def data(self):
        return self.session.exercise.variant.data

    @property
    def profile(self):
        return self.store.read()

    def said(self, language="en"):
        turn = self.session.turn(language)
        return as_text([*turn.blocks, *filter(None, [turn.prompt])], language, width=500)

    def do(self, action):
        assert getattr(self.session, action)(self.session.sitting.token)
        return self

    def type(self, text):
        assert self.session.answer(self.session.sitting.token, str(text))
        return self

    def right(self):
        return self.type(self.session.key())

    def finish(self, act=right):
        while self.task.letter:
            act(self)
        return self

    def skip_to(self, letter):
        while self.task.letter != letter:
            self.do("skip")
        return self
