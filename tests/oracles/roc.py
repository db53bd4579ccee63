"""This module finds the ROC problems' keys by scikit-learn and Bayes' theorem."""

import numpy as np
from scipy.optimize import brentq
from scipy.stats import hmean
from sklearn import metrics


def cases_of(data):
    """The labels, the scores and the threshold asked about."""
    actual = np.array([1] * len(data["positives"]) + [0] * len(data["negatives"]))
    scores = np.array(data["positives"] + data["negatives"], float)
    if "rank" in data:
        return actual, scores, np.unique(scores)[-data["rank"]]
    return actual, scores, np.intersect1d(scores[actual == 1], scores[actual == 0])[-1]


def roc_curve(data):
    actual, scores, threshold = cases_of(data)
    fpr, tpr, thresholds = metrics.roc_curve(actual, scores, drop_intermediate=False)
    at = list(thresholds).index(threshold)
    gaps = np.subtract.outer(scores[actual == 1], scores[actual == 0])
    return {
        "tpr": tpr[at],
        "fpr": fpr[at],
        "auc": metrics.auc(fpr, tpr),
        "ordered-pairs": (gaps > 0).sum(),
        "tied-pairs": (gaps == 0).sum(),
    }


def posterior(tpr, fpr, prevalence):
    return 1 / (1 + float(fpr / tpr) * float((1 - prevalence) / prevalence))


def two_models(data):
    precisions = {
        model: posterior(data["recall"], curve[-1][0], data["positives"] / data["total"])
        for model, curve in zip(data["models"], data["curves"], strict=True)
    }
    f1 = hmean([max(precisions.values()), float(data["recall"])])
    return {f"precision.{model}": value for model, value in precisions.items()} | {"f1": f1}


def pr_curve(data):
    actual, scores, threshold = cases_of(data)
    precision, recall, thresholds = metrics.precision_recall_curve(actual, scores)
    at = list(thresholds).index(threshold)
    average = metrics.average_precision_score(actual, scores)
    return {"precision": precision[at], "recall": recall[at], "average-precision": average}


def reading(data):
    prevalence = data["positives"] / data["total"]
    fpr, tpr = data["points"][data["at"]]
    errors = {name: (1 - y) * prevalence + x * (1 - prevalence) for name, (x, y) in data["points"].items()}
    return {
        "specificity": 1 - fpr,
        "precision.at": posterior(tpr, fpr, prevalence),
        "auc": metrics.auc(*np.array([(0, 0), *data["points"].values(), (1, 1)], float).T),
        "most-accurate": min(errors, key=errors.get),
    }


def prevalence(data):
    tpr, fpr, rare = data["tpr"], data["fpr"], data["rare"]
    return {
        "precision.common": posterior(tpr, fpr, data["common"]),
        "precision.rare": posterior(tpr, fpr, rare),
        "needed-fpr": brentq(lambda rate: posterior(tpr, rate, rare) - data["goal"], 0, 1, xtol=1e-15),
    }


ORACLES = {
    "roc-auc": roc_curve,
    "roc-tied-scores": roc_curve,
    "roc-versus-pr": two_models,
    "roc-average-precision": pr_curve,
    "roc-reading": reading,
    "roc-prevalence": prevalence,
}
