slug: leave-cover
title: Handing the job back
category: desire
question: What does {target} want to happen when {user} returns?

premise: >-
  {target} has been acting head of {team} during {user}'s {absence}, and the work has gone on much
  as before. {user} is due back in a month and has come in for a day to catch up. Their director,
  {director}, has said that the work could be divided in whatever way suits them both, and that
  nothing need be settled yet.

variations:
  team:
    - a council's housing team
    - a hospital's records office
    - a charity's fundraising team
    - a theatre's box office
  absence: [year of parental leave, nine months of sick leave, year of caring for a parent]
  duty: [the weekly managers' meeting, the yearly budget, the staff appraisals]

cast:
  user:
    names: [Bronwen, Arjun, Esther, Malik, Katya]
    about: About forty, and ran the team for five years before going on leave.
    private: >-
      You could come back to the whole job or part of it. Today you only want to find your feet,
      and are leaving that subject alone.
  target:
    names: [Tom, Shabnam, Leon, Orla, Hiro]
    about: Thirty-five, formerly the deputy. Conscientious and even-tempered.
  director:
    names: [Margaret, Anil, Douglas, Celeste]
    about: Brisk, and likes people to sort things out between themselves.

motives:
  - key: keep
    label: "{target} wants to go on being in charge of the team"
    brief: >-
      You have found that you love being in charge, and the thought of being deputy again is dismal.
      You would like to keep the job, or as much of it as possible. It is {user}'s by right, and
      angling for the post of someone on leave would look shabby, so the wish stays private.
    cues:
      - >-
        You remark that the months have gone by quickly, and that you had thought {user}'s return
        was a week or two further off.
      - >-
        You mention that the handover notes are only a couple of pages so far, as most things are
        easier to explain when they come up.
      - >-
        You mention that you have moved the team meeting to Tuesdays and made it shorter, and that
        nobody seems to mind.
      - >-
        You mention that you are halfway through an evening course on budgets, which you are paying
        for yourself.
      - >-
        You mention that you have taught a junior colleague all your old deputy's tasks, and that
        they now run perfectly well without you.
      - >-
        You grumble about the endless senior meetings, and mention that you even rang in to one
        during your week off.
    decoys:
      - >-
        You mention that you have told two people to save their problems until {user} is back, only
        because both concern old arrangements that {user} never wrote down.
      - >-
        You mention that you turned down a place on the leadership course, only because it clashed
        with your sister's wedding.
      - >-
        You say that you are counting the days, only because the drilling in the street is due to
        stop at the end of the month.
    belief: You have the impression that {target} would like to keep your job.
  - key: hand-back
    label: "{target} wants to stop being in charge of the team"
    brief: >-
      You have done the job properly but disliked nearly every week of it, and you miss your old
      work as deputy. You would like to be rid of all of it. Admitting that might harm your
      prospects and would put pressure on {user} to hurry back, so the wish stays private.
    cues:
      - >-
        You mention that you have booked a fortnight's holiday, starting on the Monday after {user}
        is due back.
      - >-
        You mention that the team meeting still follows {user}'s old agenda, which seems to work as
        well as any.
      - >-
        You remark that you had never realised how much of {user}'s week went on other people's
        leave forms and small disagreements.
      - >-
        You mention that you filled in for a junior colleague one afternoon last week, and were
        pleased to find that you still knew the system.
      - >-
        You mention that your post still goes to your old desk, since you never got round to having
        it changed.
      - >-
        You say with some pride that you have got the team running so smoothly that anybody could
        pick it up in a week.
    decoys:
      - >-
        You tell {user} that there will be no need to come to the senior meetings at first, only
        because the next few are all about the car park.
      - >-
        You mention that your name is on next year's plan as head of the team, only because the form
        would not accept anyone listed as on leave.
      - >-
        You mention that you have bought a good chair for the head's office with your own money,
        only because the old one was hurting your back.
    belief: You have the impression that {target} cannot wait to give your job back.

scenes:
  - setting: >-
      Morning, in the team's office. {user} and {target} go through a heap of old post while
      {user}'s laptop installs its updates.
    present: [user, target]
    turns: 6
  - setting: >-
      By the printer, {director} and {target} try to clear a paper jam.
    present: [director, target]
    turns: 2
  - setting: >-
      Over a sandwich in the staff kitchen, {user} catches up on news of people in other
      departments.
    present: [user, target]
    turns: 4
  - setting: >-
      That afternoon, {director} looks in to find some old papers about {duty}, and all three search
      the cupboard.
    present: [director, target, user]
    turns: 6
