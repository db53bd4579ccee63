"""This module runs any method on a user's own data."""

from tutor.errors import InputError
from tutor.explain.viewing import Worked
from tutor.language import say, speaking
from tutor.methods.declaration import Method, Options
from tutor.steps.work import Work


def run(method: Method[...], options: Options) -> Worked:
    with speaking(options.language) as language:
        if misuse := options.misuse():
            raise InputError(say(misuse))
        work = Work()
        title = method.load("own_data").work_out(work, options)
    return Worked(title, work.solution, language)
