from rest_framework.routers import SimpleRouter

from evaluation.api import datasets, imports, responses, runs

router = SimpleRouter(use_regex_path=False)
router.register("datasets", datasets.DatasetViewSet, "datasets")
router.register("imports", imports.ImportViewSet, "imports")
router.register("runs", runs.RunViewSet, "runs")
router.register("responses", responses.ResponseViewSet, "responses")
router.register("utterances", responses.UtteranceViewSet, "utterances")
router.register("audits", runs.AuditViewSet, "audits")

urlpatterns = router.urls
