"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.knn.steps import Neighbourhood, around, average, choose_nearest, vote, vote_shares, weigh

__all__ = ["Neighbourhood", "around", "average", "choose_nearest", "vote", "vote_shares", "weigh"]
