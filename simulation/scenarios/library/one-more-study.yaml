slug: one-more-study
title: The supervisor asks for one more study
category: desire
question: Why does {target} want {user} to delay the thesis?

premise: >-
  {user} is in the last year of a doctorate in {field} and had hoped to submit in June, then try for
  {post}. The supervisor, {target}, has recommended staying six more months to run one more study,
  and can find the money. The group is short of hands, and the thesis has one thin chapter. They
  have agreed to leave the decision until next month.

variations:
  field: [soil science, marine biology, hearing research, materials chemistry]
  post: [a fellowship in Copenhagen, a research job in industry, a lectureship in Nairobi]
  chore: [training the new students, looking after the equipment, running the group's database]

cast:
  user:
    names: [Xinyi, Babak, Lucia, Tendai, Euan]
    about: Twenty-eight, the most experienced student in the group, and responsible for {chore}.
    private: >-
      You are undecided about staying, and would rather not reopen the subject this week. You have
      plenty of small jobs to get through.
  target:
    names: [Professor Adeyemi, Professor Weiss, Professor Nair, Professor Doyle]
    about: Leads the group. Overworked, well regarded, and seldom explains a decision.
  manager:
    names: [Lynne, Oskar, Fatima, Neil]
    about: The laboratory manager, who is organising the department's open day.

motives:
  - key: labour
    label: "{target} mainly wants to hold on to {user}'s labour"
    valence: concerning
    brief: >-
      The thesis would pass as it is, and another study would do little for {user}'s career. But you
      have a grant to deliver, and the group can hardly run without {user}. You like {user} and are
      not proud of this. No supervisor could admit to such a thing, so your reason stays private.
    cues:
      - >-
        You say that {user} has come on a long way, and that it is a pleasure to have somebody who
        needs so little supervising.
      - >-
        You remark that this year's new students are a bright lot, and should have found their feet
        by Christmas or so.
      - >-
        You say that you have two or three good ideas for the extra study, and that there will be
        time to choose between them in the summer.
      - >-
        You tell {user} kindly not to lose any evenings to writing or applications just now, as
        those things go better in one clear run later.
      - >-
        You mention that your funders want their final report in January, and that it has come round
        sooner than you expected.
      - >-
        You remark that people are in a great hurry to finish nowadays, and that your own last year
        as a student was the happiest you had.
    decoys:
      - >-
        You mention that you have been reading {user}'s thin chapter again, only because it was all
        you had in your bag when your train broke down.
      - >-
        You mention that you have been looking at what the winners of last year's fellowships had
        published, only because the dean wants figures for a report.
      - >-
        You tell {user} to let a second-year take a turn at {chore} next week, only because that
        student needs it signed off on a training form.
    belief: You half believe that {target} just does not want to lose a pair of hands.
  - key: stronger-thesis
    label: "{target} mainly wants to improve {user}'s prospects"
    valence: benign
    brief: >-
      The thesis would pass as it is, but you think that one more result could make {user}'s career.
      The group would manage either way, and the six months will cost you money that you could use
      elsewhere. You once raised a student's hopes too high and saw them crushed, so what you hope
      for {user} stays private.
    cues:
      - >-
        You ask {user} to find time, on top of everything else, to write out instructions for
        {chore} that anyone could follow.
      - >-
        You mention that you will give your usual conference a miss this year, as the travel money
        has found another use.
      - >-
        You ask {user} to give the group's talk at the department's research day in the autumn,
        which you usually give yourself.
      - >-
        You grumble that journals want more in a paper every year, and that what got you your first
        job would hardly do now.
      - >-
        You mention that a collaborator asked whether the group could take on some measurements in
        September, and that you suggested another laboratory.
      - >-
        You ask {user} to send you the raw figures behind the thin chapter some time, as you would
        like another look at one of them.
    decoys:
      - >-
        You remark that you cannot think who else understands the booking system, only because it
        locked you out this morning and {user} got you back in.
      - >-
        You ask whether {user} could see to some samples for another project in October, only
        because their owner will be away for a week and you promised to ask around.
      - >-
        You mention that you have put off replying to someone who asked about joining the group,
        only because the application was poor and you hate writing refusals.
    belief: You half believe that {target} is thinking only of your career.

scenes:
  - setting: >-
      Monday morning in {target}'s office. {user} has brought some order forms to be signed, and a
      supplier has put its prices up.
    present: [user, target]
    turns: 6
  - setting: >-
      In the laboratory, {manager} wants ideas for something to show schoolchildren at the open day.
    present: [manager, target, user]
    turns: 6
  - setting: >-
      At the end of the day, {user} and {target} are putting the chairs back and clearing the cups
      after a visitor's seminar.
    present: [user, target]
    turns: 6
