from django.apps import AppConfig


class EvaluationConfig(AppConfig):
    name = "evaluation"

    def ready(self) -> None:
        from evaluation import pilots
        from evaluation.runs import handlers
        from simulation.jobs.control import work_finished

        handlers.register()
        work_finished.connect(pilots.start_reading)
