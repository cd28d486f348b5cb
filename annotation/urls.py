from django.urls import include, path

from annotation.views import annotate, participants, preview, prolific, studies

annotate_patterns = [
    path("join/<slug:token>/", annotate.enter, name="enter"),
    path("label/<slug:token>/", annotate.page, name="page"),
    path("label/<slug:token>/last/", annotate.revise, name="revise"),
]

study_patterns = [
    path("studies/", studies.study_list, name="list"),
    path("datasets/<int:dataset_id>/studies/", studies.study_list, name="of-dataset"),
    path("datasets/<int:dataset_id>/studies/new/", studies.new, name="new"),
    path("studies/<int:study_id>/", studies.detail, name="detail"),
    path("studies/<int:study_id>/agreement/", studies.agreement, name="agreement"),
    path("studies/<int:study_id>/settings/", studies.edit, name="edit"),
    path("studies/<int:study_id>/open/", studies.set_state, {"action": "open"}, name="open"),
    path("studies/<int:study_id>/pause/", studies.set_state, {"action": "pause"}, name="pause"),
    path("studies/<int:study_id>/close/", studies.set_state, {"action": "close"}, name="close"),
    path("studies/<int:study_id>/raise/", studies.raise_target, name="raise-target"),
    path("studies/<int:study_id>/delete/", studies.delete, name="delete"),
    path("studies/<int:study_id>/preview/", preview.step, name="preview"),
    path("studies/<int:study_id>/take-part/", studies.take_part, name="take-part"),
    path("studies/<int:study_id>/people/", participants.people_list, name="people"),
    path("studies/<int:study_id>/pay/", participants.pay, name="pay"),
    path("studies/<int:study_id>/pay/statuses/", participants.statuses, name="statuses"),
    path("studies/<int:study_id>/pay/approvals/", participants.approvals, name="approvals"),
    path("studies/<int:study_id>/pay/bonuses/", participants.bonuses, name="bonuses"),
    path("studies/<int:study_id>/prolific/", prolific.create_draft, name="prolific-draft"),
    path("studies/<int:study_id>/prolific/refresh/", prolific.refresh, name="prolific-refresh"),
    path("studies/<int:study_id>/prolific/approve/", prolific.approve, name="approve"),
    path("studies/<int:study_id>/prolific/bonuses/", prolific.prepare_bonuses, name="prepare-bonuses"),
    path("studies/bonuses/<int:payment_id>/", prolific.pay_bonuses, name="pay-bonuses"),
    path("studies/people/<int:enrolment_id>/", participants.person_detail, name="person"),
    path("studies/people/<int:enrolment_id>/erase/", participants.erase, name="erase"),
]


urlpatterns = [
    path("", include((annotate_patterns, "annotate"))),
    path("", include((study_patterns, "studies"))),
]
