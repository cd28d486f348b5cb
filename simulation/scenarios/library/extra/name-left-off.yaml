slug: name-left-off
title: A name left off the report
category: conduct
tags: [extra, workplace]
question: Why did {target} leave {user}'s name off the report?

premise: >-
  {user} did most of the work on a report about {subject} at {employer}, following an outline
  from above. {target}, who manages {user}, sent it to the directors as sole author. They will
  discuss it {when}. {user} has complained to a staff representative, who has not yet approached
  {target}. Meanwhile the office carries on as usual.

variations:
  subject:
    - closing a regional office
    - changing the main supplier
    - replacing the booking system
  employer:
    - a housing association
    - a coach company
    - a chain of opticians
    - a further education college
  when: [next week, in a fortnight, at the end of the month]

cast:
  user:
    names: [Hana, Idris, Freya, Mateo, Zainab]
    about: An analyst, five months into the job and still on probation.
    private: >-
      The representative has advised you not to raise the report or your complaint, and you do
      not. If it comes up you let it pass and get on with the day.
  target:
    names: [Graham, Sunil, Renata, Colette, Viktor]
    about: Has managed the team for eight years. Courteous, busy and hard to read.
  colleague:
    names: [Lou, Emeka, Trish, Pavel]
    about: Looks after the office, and is planning a move of desks.

motives:
  - key: shield
    label: "{target} wants to keep the blame away from {user}"
    valence: benign
    brief: >-
      The report is sound, but it shows up a pet scheme of a vindictive director, and whoever
      signs it will suffer. You can survive that, and someone on probation could not. Explaining
      would mean speaking ill of a director and frightening {user}, so your reason stays private.
    cues:
      - >-
        You ask on what date exactly {user}'s probation ends, and say that dull months are the
        best kind until then.
      - >-
        You remark that upstairs they forget what a paper said within a week, but never who brought
        it.
      - >-
        You mention a bright analyst who was here some years ago, was right about something, and
        did not stay long.
      - >-
        You say that {user} should keep dated copies of all drafts, as good work can come in useful
        later on.
      - >-
        You mention that you have kept the day after the directors' meeting clear, as you do not
        expect to be good company.
      - >-
        You mention that you had been thinking of applying for a senior post, but that this will
        not be your year.
    decoys:
      - >-
        You mention that you are having your best suit cleaned before the directors meet, only
        because you have a christening that weekend.
      - >-
        You ask {user} to send you the working files for the report, only because the shared drive
        is being replaced.
      - >-
        You mention that a director stopped you for a long chat, only because your children are
        at the same school.
    belief: You suspect that {target} is keeping you out of the line of fire.
  - key: credit
    label: "{target} wants to take the credit away from {user}"
    valence: concerning
    brief: >-
      The report is the best thing that your team has produced, and the directors will love it.
      A senior post is coming up and you have had little of your own to show for years. You tell
      yourself that managers always do this, but it would look bad if known, so your reason stays
      private.
    cues:
      - >-
        You remark that with any report the real work is in asking the right question, and that
        the rest follows.
      - >-
        You ask {user} to remind you how the report's main figure was reached, in a sentence that
        is easy to remember.
      - >-
        You mention that you wrote your first manager's papers for three years, and that everybody's
        turn comes.
      - >-
        You mention that you asked for the report to be moved up the directors' agenda, so that
        they come to it fresh.
      - >-
        You mention that you spent Sunday bringing your staff profile up to date, for the first
        time in years.
      - >-
        You mention that you have sent a copy of the report to an old boss of yours, who likes
        to know what you are up to.
    decoys:
      - >-
        You say that you are dreading the directors' meeting, only because it starts at eight
        and you live a long way off.
      - >-
        You advise {user} to steer clear of the top floor this week, only because a stomach bug
        is going round up there.
      - >-
        You mention that you have sent in {user}'s probation form early, only because you will
        be on leave when it is due.
    belief: You suspect that {target} wants the praise for your work.

scenes:
  - setting: >-
      Morning, in a small meeting room. {user} and {target} go through next month's routine jobs
      and the team's holiday dates.
    present: [user, target]
    turns: 6
  - setting: >-
      {colleague} comes round with a floor plan and asks who would like to sit where, and what
      to do with the plants.
    present: [colleague, target, user]
    turns: 5
  - setting: >-
      At the end of the day, {target} and {user} put out chairs and test the projector for tomorrow's
      fire safety talk.
    present: [target, user]
    turns: 5
