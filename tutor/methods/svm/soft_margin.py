"""This module finds the multipliers of a soft-margin or kernel SVM numerically, with scikit-learn."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tutor.errors import InputError
from tutor.language import say
from tutor.maths.exact import Rational
from tutor.maths.fraction import Fraction
from tutor.methods.common.points import Vector
from tutor.methods.svm.steps import Kernel, TwoClasses

_MOST_POLISHED = 1000  # more points are solved only to scikit-learn's usual tolerance
_MOST_WORK = 2 * 10**10  # iterations × points


class SoftMargin:
    """This holds the support vectors' `alphas` and `b`, which are the floats found, as exact ratios."""

    def __init__(self, data: TwoClasses, kernel: Kernel, cost: Rational) -> None:
        import numpy as np

        names = list(data.sample.points)
        points = np.array([*data.sample.points.values()], dtype=float)
        # The solver keeps kernel values in single precision, which points far from the origin would swamp.
        self._centre = np.zeros(points.shape[1]) if kernel.name == "poly" else points.mean(axis=0)
        self._model = _fitted(points - self._centre, [*data.signs.values()], kernel, cost)
        self.doubt: float = max(self._model.tol, 1e-5)  # a score this small may have either sign
        rows, sizes = self._model.support_.tolist(), abs(self._model.dual_coef_[0]).tolist()
        found = sorted(zip(rows, sizes, strict=True))
        self.alphas = {names[row]: cost if alpha == float(cost) else Fraction(alpha) for row, alpha in found}
        shift = self._model.coef_[0] @ self._centre if kernel.name == "linear" else 0
        self.b = Fraction(float(self._model.intercept_[0] - shift))

    def scores(self, queries: Sequence[Vector]) -> list[float]:
        rows = [list(map(float, query)) for query in queries]
        return list(map(float, self._model.decision_function(rows - self._centre)))


def _fitted(points: Any, signs: Sequence[int], kernel: Kernel, cost: Rational) -> Any:
    try:
        from sklearn.svm import SVC
    except ImportError:
        raise InputError(say("svm.errors.no-scikit-learn")) from None
    shape = {"gamma": float(kernel.gamma), "degree": kernel.degree, "coef0": float(kernel.constant)}
    iterations = min(_MOST_WORK // len(signs), 20_000_000)
    tolerance = 1e-7 if len(signs) <= _MOST_POLISHED else 1e-3
    model = SVC(C=float(cost), kernel=kernel.name, tol=tolerance, max_iter=iterations, **shape)
    with warnings.catch_warnings(action="ignore"), suppress(ValueError):
        if model.fit(points, signs).fit_status_ == 0:
            return model
    raise InputError(say("svm.errors.unsettled"))
