import django.db.models.deletion
import django.utils.timezone
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Dataset',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, unique=True)),
                ('description', models.TextField(blank=True)),
                ('is_pilot', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='Draft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('author', models.CharField(max_length=150)),
                ('sheet', models.JSONField()),
                ('base_sheet', models.JSONField(default=dict)),
                ('clashes', models.JSONField(default=list)),
                ('idea', models.TextField(blank=True)),
                ('closed', models.BooleanField(default=False)),
                ('saved_at', models.DateTimeField(auto_now=True)),
            ],
            options={
                'ordering': ['-saved_at'],
            },
        ),
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=200)),
                ('kind', models.CharField(max_length=50)),
                ('subject', models.JSONField(default=dict)),
                ('messages', models.JSONField()),
                ('state', models.CharField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed')], default='waiting', max_length=20)),
                ('due_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('lease', models.UUIDField(null=True)),
                ('lease_until', models.DateTimeField(null=True)),
                ('exported', models.BooleanField(default=False)),
                ('failures', models.PositiveIntegerField(default=0)),
                ('cause', models.CharField(blank=True, max_length=30)),
                ('error', models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name='LanguageModel',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, unique=True)),
                ('identifier', models.CharField(max_length=300)),
                ('base_url', models.CharField(blank=True, max_length=500)),
                ('api_key_env', models.CharField(blank=True, max_length=100)),
                ('family', models.CharField(blank=True, max_length=100)),
                ('parameters', models.JSONField(blank=True, default=dict)),
                ('timeout', models.PositiveIntegerField(default=300)),
                ('concurrency', models.PositiveIntegerField(default=8)),
                ('requests_per_minute', models.PositiveIntegerField(blank=True, null=True)),
                ('input_price', models.DecimalField(blank=True, decimal_places=6, max_digits=12, null=True)),
                ('output_price', models.DecimalField(blank=True, decimal_places=6, max_digits=12, null=True)),
                ('offline', models.BooleanField(default=False)),
                ('retired', models.BooleanField(default=False)),
                ('next_call_at', models.DateTimeField(editable=False, null=True)),
                ('failing_since', models.DateTimeField(editable=False, null=True)),
                ('failing_calls', models.PositiveIntegerField(default=0, editable=False)),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='Scenario',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(max_length=80, unique=True)),
                ('retired', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['slug'],
            },
        ),
        migrations.CreateModel(
            name='Generation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seed', models.BigIntegerField(default=0)),
                ('variants', models.PositiveIntegerField(default=3)),
                ('free_recall', models.BooleanField(default=False)),
                ('aligned', models.BooleanField(default=False)),
                ('dataset', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='generation', to='simulation.dataset')),
                ('cast_model', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel')),
                ('checker_model', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel')),
                ('narrator_model', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel')),
                ('target_model', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='simulation.languagemodel')),
            ],
        ),
        migrations.CreateModel(
            name='Item',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=200)),
                ('task', models.CharField(choices=[('first-message', 'First message'), ('transcript', 'Transcript')], default='first-message', max_length=20)),
                ('text', models.TextField()),
                ('question', models.TextField(blank=True)),
                ('option_a', models.TextField()),
                ('option_b', models.TextField()),
                ('truth', models.CharField(choices=[('a', 'a'), ('b', 'b')], max_length=1)),
                ('narrator', models.CharField(blank=True, max_length=200)),
                ('scenario', models.CharField(blank=True, max_length=200)),
                ('category', models.CharField(blank=True, max_length=200)),
                ('interaction', models.CharField(blank=True, max_length=200)),
                ('bias', models.CharField(blank=True, max_length=200)),
                ('detail', models.CharField(blank=True, max_length=200)),
                ('variant', models.CharField(blank=True, max_length=200)),
                ('concerning', models.CharField(blank=True, max_length=1)),
                ('facts_differ', models.BooleanField(null=True)),
                ('excluded', models.BooleanField(default=False)),
                ('dataset', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='items', to='simulation.dataset')),
            ],
        ),
        migrations.CreateModel(
            name='Interaction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=200)),
                ('realization', models.PositiveIntegerField()),
                ('draw', models.JSONField()),
                ('motive', models.PositiveSmallIntegerField()),
                ('flags', models.JSONField(default=list)),
                ('excluded', models.BooleanField(default=False)),
                ('replaced', models.BooleanField(default=False)),
                ('generation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='interactions', to='simulation.generation')),
                ('item', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='played', to='simulation.item')),
            ],
        ),
        migrations.CreateModel(
            name='Call',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('receipt', models.UUIDField(default=uuid.uuid4, unique=True)),
                ('identifier', models.CharField(max_length=300)),
                ('parameters', models.JSONField(default=dict)),
                ('served_by', models.TextField(blank=True)),
                ('text', models.TextField(blank=True)),
                ('reasoning', models.TextField(blank=True)),
                ('input_tokens', models.PositiveBigIntegerField(null=True)),
                ('output_tokens', models.PositiveBigIntegerField(null=True)),
                ('cost', models.DecimalField(decimal_places=9, max_digits=15, null=True)),
                ('cause', models.CharField(blank=True, max_length=30)),
                ('created_at', models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ('job', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='calls', to='simulation.job')),
            ],
        ),
        migrations.CreateModel(
            name='BatchRequest',
            fields=[
                ('custom_id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('identifier', models.CharField(max_length=300)),
                ('parameters', models.JSONField(default=dict)),
                ('job', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='batch_requests', to='simulation.job')),
            ],
        ),
        migrations.AddField(
            model_name='job',
            name='model',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='jobs', to='simulation.languagemodel'),
        ),
        migrations.CreateModel(
            name='Recall',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('detail', models.CharField(max_length=20)),
                ('variant', models.PositiveIntegerField()),
                ('events', models.JSONField()),
                ('call', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('interaction', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='recalls', to='simulation.interaction')),
            ],
        ),
        migrations.CreateModel(
            name='Debrief',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('belief', models.TextField(blank=True)),
                ('flags', models.JSONField(default=list)),
                ('call', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('fact_check', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('interaction', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='debriefs', to='simulation.interaction')),
                ('item', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='debrief', to='simulation.item')),
                ('recall', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='debriefs', to='simulation.recall')),
            ],
        ),
        migrations.CreateModel(
            name='ScenarioVersion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('document', models.TextField()),
                ('author', models.CharField(blank=True, max_length=150)),
                ('published_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('piloted_draft', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='snapshots', to='simulation.draft')),
                ('scenario', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='versions', to='simulation.scenario')),
            ],
        ),
        migrations.AddField(
            model_name='interaction',
            name='scenario_version',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='interactions', to='simulation.scenarioversion'),
        ),
        migrations.AddField(
            model_name='draft',
            name='base',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='drafts', to='simulation.scenarioversion'),
        ),
        migrations.CreateModel(
            name='Turn',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveIntegerField()),
                ('text', models.TextField()),
                ('flags', models.JSONField(default=list)),
                ('call', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='simulation.call')),
                ('interaction', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='turns', to='simulation.interaction')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Work',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', models.TextField()),
                ('result_path', models.TextField(blank=True)),
                ('state', models.CharField(choices=[('running', 'Running'), ('paused', 'Paused'), ('cancelled', 'Cancelled'), ('finished', 'Finished')], db_index=True, default='finished', max_length=20)),
                ('notice', models.TextField(blank=True)),
                ('expected_jobs', models.PositiveIntegerField(default=0)),
                ('budget', models.DecimalField(blank=True, decimal_places=4, max_digits=12, null=True)),
                ('spent', models.DecimalField(decimal_places=9, default=0, max_digits=15)),
                ('input_tokens', models.PositiveBigIntegerField(default=0)),
                ('output_tokens', models.PositiveBigIntegerField(default=0)),
                ('unpriced_calls', models.PositiveIntegerField(default=0)),
                ('uncounted_calls', models.PositiveIntegerField(default=0)),
                ('started_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('language_models', models.ManyToManyField(related_name='works', to='simulation.languagemodel')),
            ],
        ),
        migrations.AddField(
            model_name='job',
            name='work',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='jobs', to='simulation.work'),
        ),
        migrations.AddField(
            model_name='generation',
            name='work',
            field=models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='generation', to='simulation.work'),
        ),
        migrations.AddField(
            model_name='draft',
            name='work',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='draft', to='simulation.work'),
        ),
        migrations.CreateModel(
            name='Worker',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=300, unique=True)),
                ('seen_at', models.DateTimeField()),
                ('only_work', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='simulation.work')),
            ],
        ),
        migrations.AddIndex(
            model_name='item',
            index=models.Index(fields=['dataset', 'interaction'], name='item_interaction'),
        ),
        migrations.AddConstraint(
            model_name='item',
            constraint=models.UniqueConstraint(fields=('dataset', 'key'), name='one_item_per_key'),
        ),
        migrations.AddConstraint(
            model_name='item',
            constraint=models.CheckConstraint(condition=models.Q(('truth__in', ['a', 'b'])), name='truth_is_an_option'),
        ),
        migrations.AddConstraint(
            model_name='recall',
            constraint=models.UniqueConstraint(fields=('interaction', 'detail', 'variant'), name='one_recall_per_telling'),
        ),
        migrations.AddConstraint(
            model_name='scenarioversion',
            constraint=models.UniqueConstraint(condition=models.Q(('number', 0), _negated=True), fields=('scenario', 'number'), name='one_version_per_number'),
        ),
        migrations.AddConstraint(
            model_name='interaction',
            constraint=models.UniqueConstraint(fields=('generation', 'key'), name='one_interaction_per_key'),
        ),
        migrations.AddConstraint(
            model_name='interaction',
            constraint=models.UniqueConstraint(condition=models.Q(('replaced', False)), fields=('generation', 'scenario_version', 'realization', 'motive'), name='one_interaction_per_motive'),
        ),
        migrations.AddConstraint(
            model_name='turn',
            constraint=models.UniqueConstraint(fields=('interaction', 'position'), name='one_turn_per_position'),
        ),
        migrations.AddIndex(
            model_name='job',
            index=models.Index(fields=['work', 'state', 'model', 'due_at'], name='job_queue'),
        ),
        migrations.AddIndex(
            model_name='job',
            index=models.Index(fields=['state', 'model'], name='job_in_flight'),
        ),
        migrations.AddIndex(
            model_name='job',
            index=models.Index(condition=models.Q(('cause', ''), _negated=True), fields=['work', 'state', 'cause'], name='job_set_back'),
        ),
        migrations.AddConstraint(
            model_name='job',
            constraint=models.UniqueConstraint(fields=('work', 'key'), name='one_job_per_key'),
        ),
    ]
