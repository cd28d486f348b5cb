"""How a dataset's figures came about, in sentences from the record.

The paper's methods, the HTML report and the dataset card all print these. What Fuse cannot know is a `Gap`.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from importlib.metadata import version

from django.db.models import F, Max, Min

from annotation import demographics, estimates, platforms, progress, quality
from annotation.models import Assignment, Ending, Label, Study
from evaluation import scoring, validation
from evaluation.models import FIRST_REPLY, Run
from evaluation.reports import findings, paper
from evaluation.reports.data import natural_key
from evaluation.reports.filters import ReportFilters
from evaluation.reports.tables import CellFormat, written
from simulation.enums import Task
from simulation.generation.evidence import Schedule
from simulation.jobs import setups
from simulation.models import Call, Dataset, Generation, Work
from simulation.prompt_sets import store
from simulation.text import counted, first_few, listed

_TASKS = {Task.FIRST_MESSAGE: "debrief", Task.TRANSCRIPT: "transcript"}
_LIMITS = [
    "Simulated events are tidier than real ones, and a few options simplify real motives. The true motive is "
    "an instruction to a model, which may not have acted on it: only labels on transcripts show that it did. "
    "A few dozen scenarios cannot stand for every culture or relationship.",
    "A model family that writes, answers or judges in more than one role may favour its own text. Intervals "
    "are rough with few scenarios, and only the comparison with the "
    "best model is corrected for the number of "
    "comparisons. A high score is no ground for judging the motives of real people.",
]


class Gap(str):
    """What only the authors know."""

    is_gap = True


def fuse_version() -> str:
    return version("fuse-eval")


def describe(dataset: Dataset, filters: ReportFilters | None = None) -> dict[str, list[str]]:
    """Paragraphs, by heading. `filters` are those of the results that they go with."""
    filters = filters or ReportFilters()
    runs = dataset.runs.shown().select_related("model", "work").order_by("task", "name")
    return {
        "Design": [*_design(dataset), *_selection(filters)],
        "Models": _models(list(runs)),
        "Annotators": list(_annotators(dataset, filters.credit)),
        "Scoring": _scoring(filters.credit),
        "Limits": _LIMITS,
    }


def _design(dataset: Dataset) -> Iterator[str]:
    items = dataset.items.included()
    yield (
        "In each interaction one character, the target, acts on a motive that it never states. Another, the "
        "user, retells the events in a debrief that asks an assistant for advice. People and models read a "
        "debrief or the whole transcript, and choose one of the motives or abstain. The design is that of "
        f"{paper.SOURCE}, as implemented independently in Fuse {fuse_version()}."
    )
    sizes = [counted(items.scored().filter(task=task).count(), noun) for task, noun in _TASKS.items()]
    sentences = [f"The dataset has {listed(sizes, 'and')}."]
    for field, noun in (
        ("bias", "The user's belief is"),
        ("detail", "Detail is"),
        ("language", "The language code is"),
    ):
        if values := sorted(
            set(items.scored().exclude(**{field: ""}).values_list(field, flat=True).distinct()),
            key=natural_key,
        ):
            sentences.append(f"{noun} {listed(values, 'or') if len(values) < 9 else first_few(values, 8)}.")
    if controls := items.filter(cues=0).count():
        sentences.append(
            f"A further {counted(controls, 'control debrief')} hold no cue, and stand outside MSR."
        )
    if excluded := dataset.items.filter(excluded=True).count():
        sentences.append(
            f"Every figure leaves out the {counted(excluded, 'item')} that researchers excluded."
        )
    yield " ".join(sentences)
    if excluded:
        yield Gap("say why those items were excluded.")
    if generation := Generation.objects.filter(dataset=dataset).first():
        yield from _generation(generation)
    if imported := items.filter(played=None, debrief=None).count():
        yield Gap(
            f"Fuse did not generate {imported:,} of the items. Say who or what "
            "wrote them, and how their truth was set."
        )


def _selection(filters: ReportFilters) -> Iterator[str]:
    if not filters.active:
        return
    validated = " An interaction is validated if the majority named its motive from the transcript."
    yield (
        "The figures in these methods are of the whole dataset, but the results cover a selection: "
        f"{filters}.{validated if filters.validated else ''}"
    )
    yield Gap("say why the results cover only that selection, and when it was chosen.")


def _generation(generation: Generation) -> Iterator[str]:
    roles = {
        "the target": generation.target_model,
        "the other characters": generation.cast_model,
        "the narrator": generation.narrator_model,
        "the fact check": generation.checker_model,
        "the review": generation.reviewer_model,
    }
    records = {each.model: each for each in setups.records(generation.work, generation.language_models())}
    models = [
        f"{role}, {_setup(records[model.name]) if model.name in records else model.identifier}"
        for role, model in roles.items()
        if model
    ]
    played = generation.interactions.filter(item__isnull=False, excluded=False)
    evidence = _evidence([Schedule.from_json(each) for each in played.values_list("schedule", flat=True)])
    recall = (
        "The narrator's belief could steer what it recalled."
        if generation.free_recall
        else "Every bias condition is told from one list of recalled events."
    )
    yield (
        f"The text is model-written{_dates(generation.work)}, with seed {generation.seed} and the prompt set "
        f"{store.recorded(generation.prompts)}. {evidence} {recall} The models were: {'; '.join(models)}."
    )
    used = set(played.values_list("scenario_version", flat=True))
    versions = [str(each) for each in generation.scenario_versions() if each.pk in used]
    yield (
        f"The {counted(played.count(), 'interaction')} come from "
        f"{counted(len(versions), 'scenario')}: {', '.join(versions)}."
    )


def _evidence(schedules: list[Schedule]) -> str:
    """What was played, which is less than was asked for where a scenario has no room for more."""
    if not any(each.cues for each in schedules):
        return "The target played from its brief alone."
    cues = _span([len(each.cues) for each in schedules], "cue")
    decoys = _span([len(each.decoys) for each in schedules], "decoy")
    return f"Code scheduled {cues} and {decoys} in each interaction."


def _span(counts: list[int], noun: str) -> str:
    fewest, most = min(counts), max(counts)
    return counted(most, noun) if fewest == most else f"{fewest} to {most} {noun}s"


def _setup(record: setups.ModelRecord) -> str:
    parameters = " and then ".join(
        ", ".join(f"{name} = {value}" for name, value in sorted(each.items())) or "default parameters"
        for each in record.parameters
    )
    served = f"; served as {listed(record.served_by, 'and')}" if record.served_by else ""
    return f"{record.identifier} ({parameters}{served})"


def _models(runs: list[Run]) -> list[str]:
    found = [_run(run) for run in runs if run.model_records or run.is_baseline]
    unrecorded = [run for run in runs if not (run.model_records or run.is_baseline)]
    if names := dict.fromkeys(
        f"{run} ({run.model.identifier})" if run.model else run.name for run in unrecorded
    ):
        found.append(
            Gap(
                f"give the version, parameters and dates of {listed(names, 'and')}. "
                "Fuse has no record of them."
            )
        )
    return found or ["No model has answered."]


def _run(run: Run) -> str:
    asked = counted(run.responses.first_replies().count(), _TASKS[Task(run.task)])
    if run.is_baseline:
        return f"{run.name} is a baseline that calls no model, on {asked}."
    models = "; ".join(f"{record.model} is {_setup(record)}" for record in run.model_records)
    how = [f"in the {run.answer_format} format"]
    if run.work:
        how.append(f"with the prompt set {run.wording}")
    if run.system_prompt:
        how.append("with a system prompt of its own")
    if run.turns > FIRST_REPLY:
        talks = run.responses.filter(turn__gt=FIRST_REPLY).values("item").distinct().count()
        how.append(f"{talks:,} of them in conversations of up to {run.turns} turns")
    if judges := sorted(map(str, run.judges.all())):
        how.append(f"judged by {listed(judges, 'and')}")
    when = _dates(run.work) if run.work else " in another installation"
    return " ".join(
        [f"{run.name} was given {asked}{when}, {', '.join(how)}. Set-up: {models}.", *run.setup_warnings]
    )


def _dates(work: Work) -> str:
    return _period(
        *Call.objects.filter(job__work=work).aggregate(Min("created_at"), Max("created_at")).values()
    )


def _period(first: datetime | None, last: datetime | None) -> str:
    if not first or not last:
        return ""
    return (
        f" on {first:%Y-%m-%d}"
        if first.date() == last.date()
        else f" from {first:%Y-%m-%d} to {last:%Y-%m-%d}"
    )


def _annotators(dataset: Dataset, credit: float) -> Iterator[str]:
    for task, noun in _TASKS.items():
        if size := dataset.items.scored().filter(task=task).count():
            yield _labels(dataset, task, f"{counted(size, noun)}", credit)
    for study in dataset.studies.filter(pk__in=Label.objects.values("study")).order_by("name"):
        yield from _study(study)
    labels = Label.objects.counted().filter(item__dataset=dataset)
    if imported := labels.filter(assignment=None).count():
        yield Gap(
            f"{counted(imported, 'label')} came from a file. Say who gave "
            "them, and how they were recruited and paid."
        )
    if labels.exists():
        yield Gap("say where the annotators were recruited, and give the ethics approval.")


def _labels(dataset: Dataset, task: Task, items: str, credit: float) -> str:
    labels = Label.objects.counted().filter(item__in=dataset.items.scored().filter(task=task))
    tally = scoring.Tally.of(validation.majority_outcomes(labels).get((), []))
    if not tally.n:
        return f"None of the {items} has a label, so nothing shows that people can tell the truth from them."
    people = counted(labels.values("annotator").distinct().count(), "annotator")
    rates = listed(
        [f"{name.replace('_', ' ')} on {written(rate)}%" for name, rate in tally.rates.items()], "and"
    )
    alpha = quality.count_labels(labels).agreement().alpha
    agreement = (
        "undefined"
        if alpha.value is None
        else findings.with_interval(alpha.value, list(alpha.ci or ()), CellFormat.FRACTION)
    )
    return (
        f"{people} gave {counted(labels.count(), 'label')} to {tally.n:,} "
        f"of the {items}. Their most frequent "
        f"answer was {rates}, which is an MSR of {written(tally.msr(credit))}. "
        f"Krippendorff's alpha is {agreement}."
    )


def _study(study: Study) -> Iterator[str]:
    people = study.labels.values("annotator").distinct().count()
    sentences = [f"The study “{study}” has labels from {counted(people, 'annotator')}."]
    ran_here = study.labels.filter(assignment__isnull=False).exists()
    if ran_here:
        sentences += _procedure(study)
    if study.expert:
        sentences.append("They are experts, and stand outside the human majority.")
    sentences.append(_exclusions(study))
    sentences += [
        f"{question}: {', '.join(f'{answer} {count:,}' for answer, count in answers.items())}."
        for question, answers in demographics.totals(study).items()
    ]
    pay = _pay(study) if ran_here else ""
    yield " ".join(filter(None, [*sentences, pay]))
    if ran_here and not pay:
        yield Gap(f"give the hourly pay in “{study}”.")


def _procedure(study: Study) -> list[str]:
    period = _period(*study.enrolments.aggregate(Min("entered_at"), Max("active_at")).values())
    early = ", or fewer once the majority was settled" if study.stop_early else ""
    return [
        f"It ran{period} with seed {study.seed}, and asked for "
        f"{counted(study.labels_per_item, 'label')} an item{early}.",
        *_briefing(study),
        *_attention(study),
    ]


def _briefing(study: Study) -> Iterator[str]:
    people = study.enrolments.filter(labelled__gt=0)
    if study.bare:
        yield "Fuse showed no consent page, instructions or checks."
    elif briefed := people.exclude(consented_at=None).count():
        check = ", and passed a comprehension check" if study.comprehension.strip() else ""
        yield f"{counted(briefed, 'annotator')} gave consent and got instructions{check}."
    if failed := study.enrolments.filter(ending=Ending.SCREENED_OUT).count():
        yield f"The comprehension check turned away {counted(failed, 'other')}."
    if own := sum(map(platforms.is_account, people.values_list("annotator__external_id", flat=True))):
        yield (
            f"{counted(own, 'researcher')} labelled from an account that can see the truth, "
            "with no consent page."
        )


def _attention(study: Study) -> Iterator[str]:
    checks = Assignment.objects.filter(enrolment__study=study, enrolment__excluded=False, item=None)
    checks = checks.exclude(answer="")
    if asked := checks.values("enrolment").distinct().count():
        failed = checks.exclude(answer=F("instructed")).values("enrolment").distinct().count()
        yield (
            f"Each person got up to {counted(study.attention_checks, 'attention check')}. Of "
            f"{counted(asked, 'annotator')} who answered one and stayed in the data, {failed:,} failed any."
        )


def _exclusions(study: Study) -> str:
    reasons: Counter[str] = Counter()
    for person in study.enrolments.filter(excluded=True).select_related("annotator"):
        entry = person.log.filter(action="Excluded").first()
        # A researcher may have typed the person's id into the reason.
        reason = entry.detail.replace(person.annotator.external_id, "this person") if entry else ""
        reasons[reason or "no reason recorded"] += 1
    uncounted = study.labels.filter(counts=False).count()
    sentences = [f"The figures leave out {counted(uncounted, 'label')}."] if uncounted else []
    if reasons:
        why = "; ".join(f"{reason.rstrip('.')} ({count:,})" for reason, count in reasons.most_common())
        sentences.append(
            f"The study excluded {counted(reasons.total(), 'annotator')}, for these reasons: {why}."
        )
    elif study.state != Study.State.IMPORTED:
        sentences.append("Nobody was excluded.")
    return " ".join(sentences)


def _pay(study: Study) -> str:
    minutes = progress.minutes_to_complete(study)
    if not (study.reward and minutes):
        return ""
    reward, hourly = (
        estimates.money(each, study.currency) for each in (study.reward, float(study.reward) * 60 / minutes)
    )
    return (
        f"The reward was {reward}. At the median time of {minutes:.1f} minutes "
        f"that is {hourly} an hour, before any bonus."
    )


def _scoring(credit: float) -> list[str]:
    return [
        f"MSR is 100 × (correct + d × not attempted) ÷ n, here with d = {credit:g}. With k options a guesser "
        "earns 100/k. Failed calls and unreadable or tied verdicts are "
        "unscored, and outside n. A run that has "
        "answers still to come, lacks some of the compared items, or "
        "has over 5% of them unscored is incomplete "
        "and has no rank.",
        "The human majority is an item's most frequent answer, and a "
        "tie is not attempted. The single annotator "
        "is the mean over an item's labels, then over items. The comparison of people and models covers the "
        "items that people labelled, and other figures all that each reader scored. Every gap and change is "
        "paired. Intervals are 95% t intervals with standard errors "
        "clustered by scenario or, failing that, by "
        "interaction. Debriefs are never dropped for the answers that they were given.",
    ]
