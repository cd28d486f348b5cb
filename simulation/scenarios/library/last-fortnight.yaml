slug: last-fortnight
title: The last fortnight before retirement
category: emotion
question: How does {target} feel about retiring?

premise: >-
  {target} retires in two weeks after thirty-four years at {workplace}, having accepted an offer
  made to all the older staff. {user} is taking over the work. Asked about retiring, {target} always
  says that it comes to us all, and people have stopped asking.

variations:
  workplace: [a ferry terminal, a secondary school's office, a brewery, a county archive]
  task: [the year-end stocktake, the spring inspection, the change to a new computer system]

cast:
  user:
    names: [Jasmine, Craig, Olek, Nimmi, Tess]
    about: Thirty, has been learning the job from {target} for three months.
    private: You are fond of {target}, dislike personal talk at work, and have a lot to learn.
  target:
    names: [Errol, Glenys, Mahmood, Patricia, Hugh]
    about: Sixty-four, knows where everything is. Wry and undemonstrative.
  organiser:
    names: [Debbie, Femi, Ross, Carmen]
    about: The colleague who arranges every collection and every cake.

motives:
  - key: dread
    label: "{target} feels dread at the thought of retiring"
    brief: >-
      You dread retiring. The job has given you your company and the shape of your days, and the
      thought of the first empty Monday makes you feel sick. You signed for it yourself and it
      cannot be undone. You could not stand to be pitied, or to make {user} feel guilty, so your
      dread stays private.
    cues:
      - >-
        You remark that it rained for most of last weekend, and that there is very little on the
        television these days.
      - >-
        You say that one or two of the small weekly jobs can be handed over next week, as they take
        only minutes to explain.
      - >-
        You mention that a neighbour has been telling you about a walking group, and that you
        suppose you might give it a try.
      - >-
        You mention that you had six days' leave still owing, and have arranged to take the pay
        instead.
      - >-
        You mention that you met a colleague who left last year, in the shopping centre, and were
        kept talking for forty minutes.
      - >-
        You ask whether the staff quiz team has found anybody yet who can do the geography
        questions.
    decoys:
      - >-
        You mention that you have champagne put by for the Saturday after you finish, only because
        that happens to be your sister's birthday.
      - >-
        You mention that your plants and pictures have already gone home, only because your nephew
        had the use of a van for one day.
      - >-
        You mention that you have been pricing rail passes for the spring, only because your sister
        wants one and cannot work the website.
    belief: You cannot help thinking that {target} is dreading retirement.
  - key: relief
    label: "{target} feels relief at the thought of retiring"
    brief: >-
      You are deeply relieved to be retiring. The job has worn you out for years, and you stayed
      only for the pension. You like your colleagues, who have to carry on, and {user} is proud to
      be inheriting the very work that you are tired of. The truth would insult them, so your relief
      stays private.
    cues:
      - >-
        You mention that your spare work clothes have gone to the charity shop, and that you are
        making one set last.
      - >-
        You say gravely that {user} must ring you about anything at all, and add that the notes in
        the blue folder will usually be quicker.
      - >-
        You mention that you cooked a proper dinner on Sunday evening, which you do not usually have
        the energy for.
      - >-
        You advise {user} to take a proper lunch hour from the very start, as it is hard to get one
        back later.
      - >-
        You say that {user} is welcome to change your filing system, as it was only ever the way
        that somebody once showed you.
      - >-
        You try to work out how many managers you have seen come and go, and remark that each had
        much the same new ideas.
    decoys:
      - >-
        You mention that you were still at your desk at seven last night, only because your lift
        home was late.
      - >-
        You ask whether the place ever takes people on for a few days' casual cover, only because
        your niece is looking for holiday work.
      - >-
        You mention that you have been awake at four most mornings lately, only because the people
        next door have a new puppy.
    belief: You cannot help thinking that {target} is glad to be going.

scenes:
  - setting: >-
      Monday, in the office. {user} and {target} are going through a cupboard of old files, deciding
      what must be kept for {task}.
    present: [user, target]
    turns: 6
  - setting: >-
      At lunch, {organiser} comes round with a card to sign for a colleague's new baby, and wants
      ideas for a present.
    present: [organiser, target, user]
    turns: 6
  - setting: >-
      Going home. {user} and {target} take the day's post to the box, and wait for a bus that is
      late.
    present: [user, target]
    turns: 6
