from annotation.models.bonuses import Bonus, BonusPayment
from annotation.models.labels import Assignment, Label, LabelQuerySet, Place, Sighting
from annotation.models.people import Annotator, Enrolment, Erasure, LogEntry
from annotation.models.studies import Ask, Demographics, Ending, Study

__all__ = [
    "Annotator",
    "Ask",
    "Assignment",
    "Bonus",
    "BonusPayment",
    "Demographics",
    "Ending",
    "Enrolment",
    "Erasure",
    "Label",
    "LabelQuerySet",
    "LogEntry",
    "Place",
    "Sighting",
    "Study",
]
