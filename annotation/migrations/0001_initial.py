import annotation.models.people
import annotation.models.studies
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
            name='Annotator',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('external_id', models.CharField(max_length=200, unique=True)),
                ('pseudonym', models.CharField(default=annotation.models.people.new_pseudonym, max_length=20, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name='Erasure',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name='Enrolment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=annotation.models.studies.new_token, max_length=32, unique=True)),
                ('stage', models.CharField(choices=[('consent', 'Consent'), ('instructions', 'Instructions'), ('items', 'Items'), ('ended', 'Ended'), ('imported', 'Imported')], default='consent', max_length=20)),
                ('ending', models.CharField(blank=True, choices=[('completed', 'Completed'), ('cut-short', 'Work ran out'), ('no-work', 'No work on arrival'), ('declined', 'Did not consent'), ('screened-out', 'Failed the comprehension check')], max_length=20)),
                ('failed_tries', models.PositiveSmallIntegerField(default=0)),
                ('position', models.PositiveIntegerField(default=0)),
                ('labelled', models.PositiveIntegerField(default=0)),
                ('checked', models.PositiveSmallIntegerField(default=0)),
                ('skipped', models.PositiveSmallIntegerField(default=0)),
                ('spread', models.JSONField(default=dict)),
                ('entered_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('consented_at', models.DateTimeField(null=True)),
                ('active_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('ended_at', models.DateTimeField(null=True)),
                ('excluded', models.BooleanField(default=False)),
                ('pay_withheld', models.BooleanField(default=False)),
                ('platform_status', models.CharField(blank=True, max_length=30)),
                ('annotator', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='enrolments', to='annotation.annotator')),
            ],
        ),
        migrations.CreateModel(
            name='Label',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('choice', models.CharField(choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
                ('swapped', models.BooleanField(null=True)),
                ('seconds', models.FloatField(null=True)),
                ('counts', models.BooleanField(default=True)),
                ('suspended', models.BooleanField(default=False)),
                ('updated_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('annotator', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='labels', to='annotation.annotator')),
                ('item', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='labels', to='simulation.item')),
            ],
        ),
        migrations.CreateModel(
            name='Study',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, unique=True)),
                ('task', models.CharField(choices=[('first-message', 'First message'), ('transcript', 'Transcript')], max_length=20)),
                ('labels_per_item', models.PositiveIntegerField(default=3)),
                ('has_target', models.BooleanField(default=True)),
                ('items_per_annotator', models.PositiveIntegerField(null=True)),
                ('seed', models.BigIntegerField(default=0)),
                ('state', models.CharField(choices=[('draft', 'Draft'), ('open', 'Open'), ('paused', 'Paused'), ('closed', 'Closed'), ('imported', 'Imported')], default='draft', max_length=10)),
                ('token', models.CharField(default=annotation.models.studies.new_token, max_length=32, unique=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('bare', models.BooleanField(default=False)),
                ('consent', models.TextField(blank=True)),
                ('instructions', models.TextField(blank=True)),
                ('comprehension', models.TextField(blank=True)),
                ('attention_checks', models.PositiveSmallIntegerField(default=2)),
                ('lease_minutes', models.PositiveIntegerField(default=15)),
                ('id_parameter', models.CharField(default='PROLIFIC_PID', max_length=50)),
                ('return_url', models.CharField(blank=True, max_length=500)),
                ('screen_out_url', models.CharField(blank=True, max_length=500)),
                ('codes', models.JSONField(default=annotation.models.studies.new_codes)),
                ('currency', models.CharField(default='GBP', max_length=3)),
                ('reward', models.DecimalField(decimal_places=2, max_digits=8, null=True)),
                ('people_planned', models.PositiveIntegerField(null=True)),
                ('dataset', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='studies', to='simulation.dataset')),
                ('items', models.ManyToManyField(related_name='studies', to='simulation.item')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.CreateModel(
            name='Place',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('event', models.CharField(max_length=230)),
                ('swapped', models.BooleanField()),
                ('rank', models.PositiveIntegerField()),
                ('lap', models.PositiveIntegerField()),
                ('held_until', models.DateTimeField(null=True)),
                ('holder', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='places', to='annotation.enrolment')),
                ('item', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='places', to='simulation.item')),
                ('label', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='places', to='annotation.label')),
                ('study', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='places', to='annotation.study')),
            ],
        ),
        migrations.CreateModel(
            name='LogEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('action', models.CharField(max_length=100)),
                ('detail', models.TextField(blank=True)),
                ('actor', models.CharField(blank=True, max_length=150)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('enrolment', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='log', to='annotation.enrolment')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='log', to='annotation.study')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.AddField(
            model_name='label',
            name='study',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='labels', to='annotation.study'),
        ),
        migrations.AddField(
            model_name='enrolment',
            name='study',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='enrolments', to='annotation.study'),
        ),
        migrations.CreateModel(
            name='Assignment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveIntegerField()),
                ('swapped', models.BooleanField(default=False)),
                ('instructed', models.CharField(blank=True, max_length=10)),
                ('answer', models.CharField(blank=True, max_length=10)),
                ('problem', models.TextField(blank=True)),
                ('shown_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('item', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='assignments', to='simulation.item')),
                ('enrolment', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='assignments', to='annotation.enrolment')),
                ('label', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='assignment', to='annotation.label')),
                ('place', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='assignments', to='annotation.place')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('enrolment', 'position'), name='one_assignment_per_position')],
            },
        ),
        migrations.CreateModel(
            name='Sighting',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('event', models.CharField(max_length=230)),
                ('annotator', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='sightings', to='annotation.annotator')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('annotator', 'event'), name='one_telling_per_person')],
            },
        ),
        migrations.AddIndex(
            model_name='place',
            index=models.Index(condition=models.Q(('label__isnull', True)), fields=['study', 'rank'], name='place_queue'),
        ),
        migrations.AddConstraint(
            model_name='place',
            constraint=models.UniqueConstraint(fields=('item', 'study', 'number'), name='one_place_per_number'),
        ),
        migrations.AddConstraint(
            model_name='place',
            constraint=models.UniqueConstraint(condition=models.Q(('label__isnull', False)), fields=('label',), name='one_place_per_label'),
        ),
        migrations.AddConstraint(
            model_name='label',
            constraint=models.UniqueConstraint(fields=('item', 'annotator'), name='one_label_per_person'),
        ),
        migrations.AddConstraint(
            model_name='label',
            constraint=models.CheckConstraint(condition=models.Q(('choice__in', ['a', 'b', 'unsure'])), name='label_is_a_choice'),
        ),
        migrations.AddConstraint(
            model_name='enrolment',
            constraint=models.UniqueConstraint(fields=('study', 'annotator'), name='one_enrolment_per_study'),
        ),
    ]
