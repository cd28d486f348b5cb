from django.apps import AppConfig


class SimulationConfig(AppConfig):
    name = "simulation"

    def ready(self) -> None:
        from simulation.generation import handlers
        from simulation.jobs.registry import HANDLERS
        from simulation.scenarios import drafts

        HANDLERS.update(handlers.HANDLERS | drafts.HANDLERS)
