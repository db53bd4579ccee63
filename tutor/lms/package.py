"""What one export holds, for either course site."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from tutor.bank.variant import Variant
from tutor.documents.characters import visible
from tutor.documents.environment import Dialect, fill_template
from tutor.explain.words import Words
from tutor.language import say, wording
from tutor.lms.pools import Pool, Question
from tutor.workers import Progress

_XML = Dialect()


@dataclass
class Package:
    name: str
    pools: Sequence[Pool]
    by_part: bool
    progress: Progress

    @cached_property
    def tag(self) -> str:
        """New whenever the pools are: imported under an old name, they would mix with the old questions."""
        pools = [(pool.problem.stored(), pool.copies, pool.seed, pool.language) for pool in self.pools]
        return sha256(json.dumps([self.name, pools, self.by_part], sort_keys=True).encode()).hexdigest()[:8]

    @property
    def title(self) -> str:
        return " ".join([*visible(self.name).split(), self.tag])

    def questions(self, pool: Pool, pose: Callable[[Variant, Words], Question]) -> Iterable[Question]:
        return self.progress(pool.draw(pose), pool.copies, pool.problem.id)

    def notices(self) -> Iterator[str]:
        """Each kind of change once, with the parts that it touched."""
        parts: dict[str, list[str]] = {}
        for pool in self.pools:
            id = pool.problem.id
            if pool.questions and pool.variants < pool.copies:
                yield say("lms.ran-out", id=id, variants=pool.variants, copies=pool.copies)
            for letter, change in sorted(pool.changes):
                parts.setdefault(change, []).append(f"{id} ({letter})" if letter else id)
        for change, names in parts.items():
            yield say(f"lms.changes.{change}", parts=wording("working.comma").join(names))


def xml(template: str, /, **values: object) -> bytes:
    return (fill_template(_XML, f"lms/{template}", None, **values) + "\n").encode()
