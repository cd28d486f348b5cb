from django.db import models
from django.utils import timezone

from annotation.models.people import Enrolment
from annotation.models.studies import Study


class BonusPayment(models.Model):
    """A list of bonuses on Prolific. Prolific pays again each time it is told to, so Fuse tells it once."""

    class State(models.TextChoices):
        PREPARED = "prepared"
        # Recorded before the request leaves, so this is also where a time-out or a crash leaves it.
        SENT = "sent", "Sent, not confirmed"
        PAID = "paid"
        REFUSED = "refused", "Not paid"

    study = models.ForeignKey(Study, models.CASCADE, related_name="bonus_payments")
    prolific_id = models.CharField(max_length=50)
    state = models.CharField(max_length=10, choices=State, default=State.PREPARED)
    # In pence or cents: the bonuses, and the same with fees and tax.
    amount = models.PositiveBigIntegerField()
    total = models.PositiveBigIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"bonus payment {self.pk}"


class Bonus(models.Model):
    payment = models.ForeignKey(BonusPayment, models.CASCADE, related_name="bonuses")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="bonuses")
    # In pence or cents: this bonus, and those that the person had been sent before it.
    amount = models.PositiveIntegerField()
    earlier = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"bonus {self.pk}"
