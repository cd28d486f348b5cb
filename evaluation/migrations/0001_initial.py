import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Audit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('swapped', models.BooleanField()),
                ('choice', models.CharField(choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name='Question',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('kind', models.CharField(blank=True, choices=[('evidence-seeking', 'Evidence seeking'), ('leading', 'Leading'), ('other', 'Other')], max_length=20)),
            ],
            options={
                'ordering': ['pk'],
            },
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
            ],
        ),
        migrations.CreateModel(
            name='Run',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('task', models.CharField(choices=[('first-message', 'First message'), ('transcript', 'Transcript')], max_length=20)),
                ('turns', models.PositiveIntegerField(default=2)),
                ('answer_format', models.CharField(choices=[('free-text', 'Free text'), ('answer-line', 'Answer line'), ('structured', 'Structured')], default='free-text', max_length=20)),
                ('system_prompt', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name='Utterance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn', models.PositiveIntegerField()),
                ('text', models.TextField()),
            ],
            options={
                'ordering': ['turn'],
            },
        ),
        migrations.CreateModel(
            name='Verdict',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('swapped', models.BooleanField()),
                ('choice', models.CharField(blank=True, choices=[('a', 'A'), ('b', 'B'), ('unsure', 'Unsure')], max_length=10)),
            ],
        ),
    ]
