from django.urls import include, path

from simulation.views import datasets, language_models, scenario_admin, scenarios, work

curate_patterns = [
    path("new/", scenario_admin.new, name="new"),
    path("blank/", scenario_admin.blank, name="blank"),
    path("import/", scenario_admin.import_files, name="import"),
    path("versions/<int:version_id>/edit/", scenario_admin.edit, name="edit"),
    path("versions/<int:version_id>/duplicate/", scenario_admin.duplicate, name="duplicate"),
    path("scenarios/<slug:slug>/retire/", scenario_admin.retire, {"retired": True}, name="retire"),
    path("scenarios/<slug:slug>/restore/", scenario_admin.retire, {"retired": False}, name="restore"),
    path("scenarios/<slug:slug>/pilot/", scenario_admin.start_pilot, name="pilot"),
    path("drafts/<int:draft_id>/", scenario_admin.editor, name="draft"),
    path("drafts/<int:draft_id>/changes/", scenario_admin.draft_changes, name="changes"),
    path("drafts/<int:draft_id>/prompts/", scenario_admin.draft_prompts, name="prompts"),
    path("drafts/<int:draft_id>/pilots/", scenario_admin.draft_pilots, name="pilots"),
    path("drafts/<int:draft_id>/discard/", scenario_admin.discard, name="discard"),
    path("drafts/<int:draft_id>/recover/", scenario_admin.recover, name="recover"),
]

dataset_patterns = [
    path("datasets/new/", datasets.generate, name="new"),
    path("datasets/<int:dataset_id>/", datasets.dataset_detail, name="detail"),
    path("datasets/<int:dataset_id>/enlarge/", datasets.generate, name="enlarge"),
    path("datasets/<int:dataset_id>/items/", datasets.item_list, name="items"),
    path("items/<int:item_id>/", datasets.item_detail, name="item"),
    path("interactions/<int:interaction_id>/", datasets.interaction_detail, name="interaction"),
    path(
        "interactions/<int:interaction_id>/exclude/",
        datasets.exclude_interaction,
        {"excluded": True},
        name="exclude",
    ),
    path(
        "interactions/<int:interaction_id>/include/",
        datasets.exclude_interaction,
        {"excluded": False},
        name="include",
    ),
    path("interactions/<int:interaction_id>/regenerate/", datasets.regenerate_interaction, name="regenerate"),
]

model_patterns = [path("", language_models.model_list, name="list")]

model_admin_patterns = [
    path("add/", language_models.edit, name="add"),
    path("<int:pk>/", language_models.edit, name="edit"),
    path("<int:pk>/test/", language_models.test, name="test"),
    path("<int:pk>/remove/", language_models.remove, name="remove"),
    path("<int:pk>/retire/", language_models.set_retired, {"retired": True}, name="retire"),
    path("<int:pk>/restore/", language_models.set_retired, {"retired": False}, name="restore"),
]

scenario_patterns = [
    path("scenarios/", scenarios.scenario_list, name="list"),
    path("scenarios.zip", scenarios.download_all, name="download-all"),
    path("scenarios/<slug:slug>/", scenarios.detail, name="detail"),
    path("scenarios/<slug:slug>/prompts/", scenarios.scenario_prompts, name="prompts"),
    path("scenarios/<slug:slug>/pilots/", scenarios.pilot_list, name="pilots"),
    path("pilots/<int:pilot_id>/", scenarios.pilot, name="pilot"),
    path("scenarios/<slug:slug>/history/", scenarios.history, name="history"),
    path("scenario-versions/<int:version_id>/", scenarios.version, name="version"),
    path("scenario-versions/<int:version_id>/download/", scenarios.download, name="download"),
]

work_patterns = [
    path("", work.work_list, name="list"),
    path("<int:pk>/", work.detail, name="detail"),
    path("<int:pk>/live/", work.live, name="live"),
    path("<int:pk>/control/", work.control_work, name="control"),
    path("<int:pk>/jobs/", work.job_list, name="jobs"),
    path("jobs/<int:pk>/", work.job, name="job"),
    path("calls/<int:pk>/", work.call, name="call"),
]


urlpatterns = [
    path("", include((dataset_patterns, "datasets"))),
    path("work/", include((work_patterns, "work"))),
    path("models/", include((model_patterns, "models"))),
    path("models/", include((model_admin_patterns, "model-admin"))),
    path("", include((scenario_patterns, "scenarios"))),
    path("curate/", include((curate_patterns, "curate"))),
]
