from django.urls import include, path

from evaluation.views import audits, datasets, power, prompt_sets, reports, runs

deletion_patterns = [path("datasets/<int:dataset_id>/delete/", datasets.delete_dataset, name="dataset")]

file_patterns = [
    path("datasets/import/", datasets.import_dataset, name="new"),
    path("datasets/<int:dataset_id>/files/", datasets.files, name="of-dataset"),
    path("datasets/<int:dataset_id>/files/<slug:kind>/", datasets.export, name="export"),
    path("imports/<int:import_id>/undo/", datasets.undo_import, name="undo"),
    path("uploads/<slug:token>/", datasets.preview, name="preview"),
]

report_patterns = [
    path("dashboard/", reports.dashboard, name="dashboard"),
    path("dashboard/items/", reports.items, name="items"),
    path("dashboard/summary/", reports.summary, name="summary"),
    path("dashboard/report.html", reports.html_file, name="html"),
    path("dashboard/report.json", reports.json_file, name="json"),
    path("dashboard/<slug:key>/", reports.section, name="section"),
    path("dashboard/<slug:key>/<slug:name>.<slug:form>", reports.panel_file, name="panel"),
]

run_patterns = [
    path("datasets/<int:dataset_id>/runs/", runs.run_list, name="of-dataset"),
    path("datasets/<int:dataset_id>/runs/new/", runs.new, name="new"),
    path("datasets/<int:dataset_id>/responses/", runs.response_list, name="responses"),
    path("datasets/<int:dataset_id>/audit/", audits.audit, name="audit"),
    path("datasets/<int:dataset_id>/audits/", audits.audit_list, name="audits"),
    path("datasets/<int:dataset_id>/compare/", runs.compare_runs, name="compare"),
    path("runs/<int:run_id>/audits/", audits.audit_list, name="audits-of-run"),
    path("runs/<int:run_id>/", runs.detail, name="detail"),
    path("runs/<int:run_id>/change/", runs.change, name="change"),
    path("runs/<int:run_id>/delete/", runs.delete, name="delete"),
    path("runs/<int:run_id>/judge/", runs.judge, name="judge"),
    path("runs/<int:run_id>/audit/", audits.audit, name="audit-run"),
    path("items/<int:item_id>/answers/", runs.item_answers, name="item"),
]


prompt_patterns = [
    path("", prompt_sets.set_list, name="list"),
    path("<str:reference>/", prompt_sets.detail, name="detail"),
    path("<str:reference>/edit/", prompt_sets.edit, name="edit"),
]

urlpatterns = [
    path("prompts/", include((prompt_patterns, "prompts"))),
    path("datasets/<int:dataset_id>/power/", power.forecast, name="power"),
    path("", include((deletion_patterns, "deletion"))),
    path("", include((run_patterns, "runs"))),
    path("", include((file_patterns, "files"))),
    path("datasets/<int:dataset_id>/", include((report_patterns, "reports"))),
]
