"""The one kind of model that the fits share: odds that are the exponential of a weighted sum."""

import numpy as np

_STEPS = 25


def most_likely(cases):
    """The weights that best explain some cases, by Newton's method.

    A case is a row of features for each thing that could have happened, and the index of the one that did.
    """
    features = np.array([row for rows, _ in cases for row in rows], dtype=float)
    sizes = [len(rows) for rows, _ in cases]
    starts = np.cumsum([0, *sizes[:-1]])
    seen = features[starts + [index for _, index in cases]].sum(0)
    weights = np.zeros(features.shape[1])
    for _ in range(_STEPS):
        odds = np.exp(features @ weights)
        weighted = features * (odds / np.add.reduceat(odds, starts).repeat(sizes))[:, None]
        expected = np.add.reduceat(weighted, starts)
        weights += np.linalg.solve(features.T @ weighted - expected.T @ expected, seen - expected.sum(0))
    return tuple(weights.round(2).tolist())
