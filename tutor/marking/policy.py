"""This module holds the teacher's policy on partial marks."""

from pydantic import BaseModel, ConfigDict, Field

from tutor.marking.verdicts import Verdict


class Policy(BaseModel):
    """This holds the share of a part's marks that each of these verdicts earns."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    follow_through: float = Field(default=1, ge=0, le=1)
    imprecise: float = Field(default=0.5, ge=0, le=1)
    method: float = Field(default=0.5, ge=0, le=1)

    def credit(self, verdict: Verdict) -> float:
        if verdict == Verdict.CORRECT:
            return 1.0
        shares = {
            Verdict.FOLLOW_THROUGH: self.follow_through,
            Verdict.IMPRECISE: self.imprecise,
            Verdict.METHOD: self.method,
        }
        return shares.get(verdict, 0.0)
