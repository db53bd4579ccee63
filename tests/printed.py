"""Checking printed equations as a reader with a calculator would, sharing no code with the printer."""

import math
import re

from tutor.documents.document import Equation, Panel, Section, Table
from tutor.language import Math

TOKEN = re.compile(r"\\operatorname\{\w+\}|\\left.|\\right.|\\log_2|\\[a-z]+|\d+\.?\d*|\S")
FUNCTIONS = {r"\log_2": math.log2, r"\ln": math.log, r"\lg": math.log10}
NAMED = {r"\operatorname{exp}": math.exp, r"\operatorname{min}": min, r"\operatorname{max}": max}
OPENERS = {"(", r"\left(", "{", r"\left|"}


class Symbolic(Exception):
    """It has letters in it, so there is nothing to calculate."""


class Calculator:
    def __init__(self, tex):
        self.tokens = TOKEN.findall(tex)[::-1]

    def peek(self):
        return self.tokens[-1] if self.tokens else ""

    def take(self, *wanted):
        return self.tokens.pop() if self.peek() in wanted else None

    def total(self):
        value = -self.product() if self.take("-") else self.product()
        while sign := self.take("+", "-"):
            value += self.product() * (1 if sign == "+" else -1)
        return value

    def product(self):
        value = self.power()
        while self.take(r"\times", r"\cdot") or self.peek() in {*FUNCTIONS, r"\sqrt", r"\pi"}:
            value *= self.power()
        return value

    def power(self):
        value = self.atom()
        return value ** self.atom() if self.take("^") else value

    def atom(self):
        token = self.tokens.pop() if self.tokens else ""
        if token in OPENERS:
            value = self.total()
            if not self.take(")", r"\right)", "}", r"\right|"):
                raise Symbolic
            return abs(value) if token == r"\left|" else value
        if token == r"\frac":
            return self.atom() / self.atom()
        if token == r"\sqrt":
            degree = (self.total(), self.take("]"))[0] if self.take("[") else 2
            return self.atom() ** (1 / degree)
        if token in FUNCTIONS:
            return FUNCTIONS[token](self.power())
        if token in NAMED:
            arguments = []
            while self.take("(", r"\left(", ","):
                arguments.append(self.total())
            self.take(")", r"\right)")
            return NAMED[token](*arguments) if len(arguments) > 1 or "exp" in token else arguments[0]
        if token in (r"\pi", "e"):
            return math.pi if token == r"\pi" else math.e
        if not token[:1].isdigit():
            raise Symbolic
        return float(token)


def value_of(tex):
    calculator = Calculator(tex)
    try:
        value = calculator.total()
    except Symbolic:
        return None
    return None if calculator.tokens else value


def last_place(tex):
    """The size of a plain decimal's last digit, or None for anything else."""
    found = re.fullmatch(r"[-−]?\d+(?:\.(\d+))?(?: \\times 10\^\{(-?\d+)\})?", tex)
    return found and 10.0 ** (int(found[2] or 0) - len(found[1] or ""))


def chains(blocks):
    """Each equation's links, and each row of a table of calculations read as one."""
    for block in blocks:
        if isinstance(block, Section | Panel):
            yield from chains(block.blocks)
        elif isinstance(block, Equation):
            yield block.links
        elif isinstance(block, Table) and block.header[1:2] in ((("Calculation",),), (("计算",),)):
            for _, (sum_,), (result,) in block.rows:
                if isinstance(sum_, Math):
                    first, *rest = sum_.tex.split(" = ")
                    shown = result.tex if isinstance(result, Math) else result.replace("−", "-")
                    yield [("≈", first), *(("=", side) for side in rest), ("≈", shown)]


def check_equations(blocks):
    """Asserts that each link follows from the one before, and returns how many were checked."""
    checked = 0
    for links in chains(blocks):
        for (_, before), (sign, after) in zip(links, links[1:], strict=False):  # noqa: RUF007
            left, right = value_of(before), value_of(after)
            if left is None or right is None:
                assert left is None or "\\text" in after, links
                continue
            room = last_place(after) / 2 if sign == "≈" else 0
            if room >= 0.5 and abs(right) >= 100:
                room = max(room, 0.5 * 10 ** (math.floor(math.log10(abs(right))) - 2))  # three figures
            assert abs(left - right) <= room + 1e-9 * abs(right) + 1e-14, links
            checked += 1
    return checked
