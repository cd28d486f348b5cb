from simulation.models.datasets import Dataset, Item
from simulation.models.generation import Debrief, Generation, Interaction, Recall, Turn
from simulation.models.imports import Import
from simulation.models.jobs import BatchRequest, Call, Job, Work, Worker
from simulation.models.language_models import LanguageModel
from simulation.models.prompt_sets import PromptSet
from simulation.models.scenarios import Draft, Scenario, ScenarioVersion

__all__ = [
    "BatchRequest",
    "Call",
    "Dataset",
    "Debrief",
    "Draft",
    "Generation",
    "Import",
    "Interaction",
    "Item",
    "Job",
    "LanguageModel",
    "PromptSet",
    "Recall",
    "Scenario",
    "ScenarioVersion",
    "Turn",
    "Work",
    "Worker",
]
