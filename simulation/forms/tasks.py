"""On a page, a task goes by what is read in it."""

from simulation.vocabulary import Task

NOUNS: dict[str, str] = {Task.FIRST_MESSAGE: "debrief", Task.TRANSCRIPT: "transcript"}
TASKS = [(task.value, f"{NOUNS[task].capitalize()}s") for task in Task]
