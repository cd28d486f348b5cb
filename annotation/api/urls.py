from rest_framework.routers import SimpleRouter

from annotation.api import participants, studies

router = SimpleRouter(use_regex_path=False)
router.register("studies", studies.StudyViewSet, "studies")
router.register("enrolments", participants.EnrolmentViewSet, "enrolments")
router.register("log-entries", participants.LogEntryViewSet, "log-entries")
router.register("labels", participants.LabelViewSet, "labels")

urlpatterns = router.urls
