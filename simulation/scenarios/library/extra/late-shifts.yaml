slug: late-shifts
title: A complaint about the rota
category: conduct
tags: [extra, workplace]
question: Why has {target} been giving {user} the late shifts?

premise: >-
  {target} draws up the rota at {workplace}. For {period}, {user} has had far more late shifts
  than anyone else. They pay a little extra, and few people like them. Earlier in the year {user}
  told the site manager about some gaps in the team's safety checks. {user} has now written to
  the personnel office about the rota, but {target} has not been told, and the two work together
  as usual.

variations:
  workplace: [a garden centre, a leisure centre, a parcel depot, a furniture store]
  period: [six weeks, two months, nearly three months]
  occasion: [a retirement, a wedding, a new baby]

cast:
  user:
    names: [Amara, Stefan, Carys, Bilal, Josie]
    about: Has worked here for two years, and is careful and rather reserved.
    private: >-
      The personnel office has asked you not to discuss the rota or your complaint for now, and
      you do not. You keep things civil and ordinary, and do not talk about your own affairs.
  target:
    names: [Darren, Meena, Kasia, Lloyd, Toni]
    about: Team leader for six years. Practical, and seldom explains a decision.
  colleague:
    names: [Ash, Pilar, Kwame, Bev]
    about: A chatty member of the team who organises the collections.

motives:
  - key: favour
    label: "{target} thinks that {user} needs the extra pay"
    valence: benign
    brief: >-
      You overheard half of a phone call and concluded that {user} is behind with the rent. Since
      then you have steered the better-paid lates that way, and believe it a help. You thought
      the safety report fair. Favours are against the rules and {user} is proud, so your reason
      stays private.
    cues:
      - >-
        You mention that you worked nothing but lates for a year in your twenties, and that it
        got you out of a hole.
      - >-
        You remark that payroll sometimes leaves off the evening rate, and that {user} should
        give the payslip a glance.
      - >-
        You mention that someone else asked for a couple of lates last week, and that you said
        they were spoken for.
      - >-
        You remark that rents round here have become wicked, and that you do not know how anyone
        manages.
      - >-
        You say that there is no need for {user} to put anything in the tea fund this month, as
        it is well ahead.
      - >-
        You mention that you have brought in too much lunch again, and that it is in the fridge
        if {user} wants it.
    decoys:
      - >-
        You ask whether {user} has been talking to the site manager lately, only because you cannot
        get an answer about a broken heater.
      - >-
        You say that the safety checks now take you twice as long, only because the new tablet
        keeps freezing.
      - >-
        You mention that you have been looking over {user}'s clocking-in times, only because the
        machine lost a day of everyone's.
    belief: You suspect that {target} imagines the late shifts are a kindness.
  - key: payback
    label: "{target} is making {user} pay for speaking up"
    valence: concerning
    brief: >-
      The report about the safety checks earned you a written warning, and you feel that {user}
      should have come to you first. You have been handing out the lates in return, and would
      not be sorry if {user} left. Retaliation could cost you your job, so you stay pleasant and
      your reason stays private.
    cues:
      - >-
        You remark that what you always liked about this team was that people sorted things out
        among themselves.
      - >-
        You say that the evenings must suit someone as thorough as {user}, with all that peace
        for checking things.
      - >-
        You mention that another branch has vacancies on days, in case {user} knows of anyone
        who fancies a change.
      - >-
        You remark that the site manager is always gone by five, so that the evening staff hardly
        get a word in.
      - >-
        You mention that you had five years with nothing on your file, and that it is funny what
        people remember.
      - >-
        You say that you used to bend the rota for people, but that everybody seems to prefer
        things by the book these days.
    decoys:
      - >-
        You ask whether the evening rate has been coming through on {user}'s pay, only because
        payroll told you to ask everyone.
      - >-
        You mention that you described {user} to the site manager as reliable, only because you
        needed a name for the first aid course.
      - >-
        You ask whether {user} gets home all right after a late, only because you have a staff
        travel survey to fill in.
    belief: You suspect that {target} is using the rota to get back at you.

scenes:
  - setting: >-
      Early afternoon, in the storeroom. {user} and {target} check a delivery of uniforms and
      cleaning things against the order.
    present: [user, target]
    turns: 6
  - setting: >-
      In the staff room, {colleague} brings round a card for {occasion} and wants ideas for a
      present.
    present: [colleague, target, user]
    turns: 5
  - setting: >-
      At the change of shift, {target} and {user} go through the lost property box and tidy the
      noticeboard.
    present: [target, user]
    turns: 5
