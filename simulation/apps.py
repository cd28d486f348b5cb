from django.apps import AppConfig


class SimulationConfig(AppConfig):
    name = "simulation"

    def ready(self) -> None:
        from simulation.generation import filing
        from simulation.jobs.kinds import KINDS
        from simulation.scenarios.authoring import drafting

        KINDS.update(filing.KINDS | drafting.KINDS)
