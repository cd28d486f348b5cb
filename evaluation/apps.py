from django.apps import AppConfig


class EvaluationConfig(AppConfig):
    name = "evaluation"

    def ready(self) -> None:
        from evaluation import pilots
        from evaluation.runs import handlers, planning
        from simulation.generation.curation import exclusion_changed
        from simulation.jobs.control import work_finished

        handlers.register()
        work_finished.connect(pilots.start_reading)
        exclusion_changed.connect(planning.follow_exclusion)
