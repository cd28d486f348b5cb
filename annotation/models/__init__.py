from annotation.models.assignments import Assignment, Place, Sighting
from annotation.models.labels import Label, LabelQuerySet
from annotation.models.people import Annotator, Enrolment, Erasure, LogEntry
from annotation.models.studies import Ending, Study

__all__ = [
    "Annotator",
    "Assignment",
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
