from rest_framework.routers import SimpleRouter

from simulation.api import datasets, scenarios, work

router = SimpleRouter(use_regex_path=False)
router.register("scenarios", scenarios.ScenarioViewSet, "scenarios")
router.register("scenario-versions", scenarios.ScenarioVersionViewSet, "scenario-versions")
router.register("models", work.LanguageModelViewSet, "models")
router.register("interactions", datasets.InteractionViewSet, "interactions")
router.register("items", datasets.ItemViewSet, "items")
router.register("work", work.WorkViewSet, "work")
router.register("jobs", work.JobViewSet, "jobs")
router.register("calls", work.CallViewSet, "calls")

urlpatterns = router.urls
