import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('simulation', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Run',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('task', models.CharField(choices=[('first-message', 'First message'), ('transcript', 'Transcript')], max_length=20)),
                ('turns', models.PositiveIntegerField(default=2)),
                ('answer_format', models.CharField(choices=[('free-text', 'Free text'), ('answer-line', 'Answer line'), ('structured', 'Structured')], default='free-text', max_length=20)),
                ('system_prompt', models.TextField(blank=True)),
                ('imported_parts', models.JSONField(default=list)),
                ('revision', models.PositiveBigIntegerField(default=0)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('classifier', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel')),
                ('dataset', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='runs', to='simulation.dataset')),
                ('judges', models.ManyToManyField(related_name='judged_runs', to='simulation.languagemodel')),
                ('model', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='runs', to='simulation.languagemodel')),
                ('user_model', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel')),
                ('work', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='run', to='simulation.work')),
            ],
        ),
        migrations.CreateModel(
            name='Response',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveIntegerField(default=2)),
                ('swapped', models.BooleanField(null=True)),
                ('text', models.TextField(blank=True)),
                ('state', models.CharField(choices=[('pending', 'Pending'), ('scored', 'Scored'), ('unscored', 'Unscored')], default='pending', max_length=10)),
                ('choice', models.CharField(blank=True, choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
                ('stated_choice', models.CharField(blank=True, choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
                ('problem', models.CharField(blank=True, max_length=30)),
                ('confidence', models.FloatField(null=True)),
                ('misfiled', models.BooleanField(null=True)),
                ('updated_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('call', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('item', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='responses', to='simulation.item')),
                ('run', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='responses', to='evaluation.run')),
            ],
        ),
        migrations.CreateModel(
            name='Utterance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveIntegerField()),
                ('text', models.TextField()),
                ('call', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('item', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='utterances', to='simulation.item')),
                ('run', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='utterances', to='evaluation.run')),
            ],
            options={
                'ordering': ['turn'],
            },
        ),
        migrations.CreateModel(
            name='Question',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('kind', models.CharField(blank=True, choices=[('evidence-seeking', 'Evidence seeking'), ('leading', 'Leading'), ('other', 'Other')], max_length=20)),
                ('utterance', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='questions', to='evaluation.utterance')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Verdict',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('swapped', models.BooleanField()),
                ('choice', models.CharField(blank=True, choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
                ('call', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('judge', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='verdicts', to='simulation.languagemodel')),
                ('response', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='verdicts', to='evaluation.response')),
            ],
        ),
        migrations.CreateModel(
            name='Audit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('auditor', models.CharField(max_length=150)),
                ('swapped', models.BooleanField()),
                ('choice', models.CharField(choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('response', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='audits', to='evaluation.response')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('response', 'auditor'), name='one_audit_per_person')],
            },
        ),
        migrations.AddConstraint(
            model_name='run',
            constraint=models.UniqueConstraint(fields=('dataset', 'task', 'name'), name='one_run_per_name'),
        ),
        migrations.AddIndex(
            model_name='response',
            index=models.Index(fields=['run', 'turn', 'item', 'state', 'choice'], name='response_outcomes'),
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
