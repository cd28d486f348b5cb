"""Has a model read a scenario's pilot, and says whether the scenario looks too easy or unreadable."""

import logging
from dataclasses import dataclass

from evaluation import scoring
from evaluation.models import FIRST_REPLY, Response, Run
from evaluation.runs import planning
from evaluation.runs.config import Experiment
from evaluation.scoring import Tally
from simulation.enums import Task
from simulation.errors import InputError
from simulation.models import Generation, Work

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    runs: list[Run]
    responses: list[Response]

    @property
    def unfinished_work(self) -> Work | None:
        return next(
            (run.work for run in self.runs if run.work and run.work.state != Work.State.FINISHED), None
        )

    @property
    def transcripts(self) -> Tally:
        return self._tally(Task.TRANSCRIPT)

    @property
    def debriefs(self) -> Tally:
        return self._tally(Task.FIRST_MESSAGE)

    @property
    def verdict(self) -> str:
        """Empty while any answer is missing, since a fault says nothing of the scenario."""
        if len(self.runs) < len(Task) or not all(response.choice for response in self.responses):
            return ""
        if self.transcripts.correct < self.transcripts.n:
            return "unreadable"
        return "too-easy" if self.debriefs.correct == self.debriefs.n else "in-range"

    def _tally(self, task: Task) -> Tally:
        scored = [each for each in self.responses if each.choice and each.item.task == task]
        return Tally.of(scoring.outcome(each.choice, each.item.truth) for each in scored)


def start_reading(work: Work, **_: object) -> None:
    """Receives `work_finished`."""
    pilot = Generation.objects.filter(work=work).select_related("dataset", "reader_model").first()
    if pilot is None or pilot.reader_model is None:
        return
    for task in (Task.TRANSCRIPT, Task.FIRST_MESSAGE):
        try:
            planning.start(pilot.dataset, Experiment(pilot.reader_model.name, task))
        except InputError as error:
            # The pilot's last reply is being saved, and must not be lost over its reader.
            logger.warning("'%s' is not read: %s", pilot.dataset, error)


def reading_of(pilot: Generation) -> Reading:
    runs = list(pilot.dataset.runs.filter(model=pilot.reader_model).select_related("work").order_by("pk"))
    responses = Response.objects.filter(run__in=runs, turn=FIRST_REPLY, item__excluded=False)
    ordered = responses.select_related("item").order_by(
        "-item__task", "item__truth", "item__cues", "item__key"
    )
    return Reading(runs, list(ordered))
