from annotation.models.labels import Assignment, Label, LabelQuerySet, Place, Sighting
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
