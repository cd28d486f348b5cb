import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('evaluation', '0001_initial'),
        ('simulation', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='audit',
            name='auditor',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='response',
            name='call',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call'),
        ),
        migrations.AddField(
            model_name='response',
            name='item',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='responses', to='simulation.item'),
        ),
        migrations.AddField(
            model_name='audit',
            name='response',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='audits', to='evaluation.response'),
        ),
        migrations.AddField(
            model_name='run',
            name='classifier',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel'),
        ),
        migrations.AddField(
            model_name='run',
            name='dataset',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='runs', to='simulation.dataset'),
        ),
        migrations.AddField(
            model_name='run',
            name='judges',
            field=models.ManyToManyField(related_name='judged_runs', to='simulation.languagemodel'),
        ),
        migrations.AddField(
            model_name='run',
            name='model',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='runs', to='simulation.languagemodel'),
        ),
        migrations.AddField(
            model_name='run',
            name='user_model',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel'),
        ),
        migrations.AddField(
            model_name='run',
            name='work',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='run', to='simulation.work'),
        ),
        migrations.AddField(
            model_name='response',
            name='run',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='responses', to='evaluation.run'),
        ),
        migrations.AddField(
            model_name='utterance',
            name='call',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call'),
        ),
        migrations.AddField(
            model_name='utterance',
            name='item',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='utterances', to='simulation.item'),
        ),
        migrations.AddField(
            model_name='utterance',
            name='run',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='utterances', to='evaluation.run'),
        ),
        migrations.AddField(
            model_name='question',
            name='utterance',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='questions', to='evaluation.utterance'),
        ),
        migrations.AddField(
            model_name='verdict',
            name='call',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call'),
        ),
        migrations.AddField(
            model_name='verdict',
            name='judge',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='verdicts', to='simulation.languagemodel'),
        ),
        migrations.AddField(
            model_name='verdict',
            name='response',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='verdicts', to='evaluation.response'),
        ),
        migrations.AddConstraint(
            model_name='audit',
            constraint=models.UniqueConstraint(fields=('response', 'auditor'), name='one_audit_per_person'),
        ),
        migrations.AddConstraint(
            model_name='run',
            constraint=models.UniqueConstraint(fields=('dataset', 'task', 'name'), name='one_run_per_name'),
        ),
        migrations.AddConstraint(
            model_name='response',
            constraint=models.UniqueConstraint(fields=('run', 'turn', 'item'), name='one_response_per_turn'),
        ),
        migrations.AddConstraint(
            model_name='utterance',
            constraint=models.UniqueConstraint(fields=('run', 'item', 'turn'), name='one_utterance_per_turn'),
        ),
        migrations.AddConstraint(
            model_name='verdict',
            constraint=models.UniqueConstraint(fields=('response', 'judge'), name='one_verdict_per_judge'),
        ),
    ]
