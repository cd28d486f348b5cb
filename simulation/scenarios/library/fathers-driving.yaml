slug: fathers-driving
title: Dad's driving
category: belief
question: What does {target} believe about their father's driving?

premise: >-
  {user} and {target} are the two children of {father}, who is eighty-one and lives in {place}. Last
  month he came home with {mishap}, and nobody can say whose fault it was. The car has been mended.
  {target}, who lives near him, has since been out in it with him several times. {user} lives far
  away and is home for the weekend.

variations:
  place: [a village in Fife, a market town in Norfolk, a suburb of Nottingham]
  mishap: [a crumpled bumper, a missing wing mirror, a buckled wheel]
  crop: [plums, apples, beetroot]

cast:
  user:
    names: [Basia, Marek, Krystyna, Adam, Ela]
    about: In their fifties, the younger child, and visits three times a year.
    private: >-
      You have not seen him drive lately. You leave the subject alone, and want to be of use about
      the house.
  target:
    names: [Halina, Stefan, Danuta, Andrzej, Irena]
    about: >-
      In their fifties, the elder child. Practical, does most of the looking after, and is not one
      for giving reports.
  father:
    names: [Tadeusz, Zbigniew, Ryszard, Kazimierz]
    about: A retired engineer and a widower, proud of his garden.
    private: You do not discuss your driving, and let your children's remarks about you pass.

motives:
  - key: still-safe
    label: "{target} believes that their father is still safe to drive"
    brief: >-
      You have watched your father closely on those drives, and think that he is as sound at the
      wheel as ever. The car keeps him independent. You once vouched for your mother's health and
      were wrong, and the family has not forgotten it, so your opinion of his driving stays private.
    cues:
      - >-
        You complain that your father is never in when you call round, and that you have given up
        trying to keep track of his week.
      - >-
        You say that you are not happy about your father's tyres, and that he should pay the extra
        for a set that will last.
      - >-
        You grumble that your father will go miles to save a few pence on compost, and that it
        cannot be worth the petrol.
      - >-
        You say that the stairs may get too much for your father one day, and that there are some
        nice bungalows a few miles out.
      - >-
        You mention that you have put your name down for an evening class this winter, as you ought
        to have the time for one.
      - >-
        You mention that you have had your father's prescription moved to the big chemist on the
        bypass, where the queue is shorter.
    decoys:
      - >-
        You mention that you drove your father to the Polish club and back on Thursday, only because
        he wanted a few vodkas for a friend's name day.
      - >-
        You mention that you have your father's spare car key at your house, only because the garage
        handed it to you and you keep forgetting it.
      - >-
        You mention that you have sent off for your father's bus pass, only because it gets him into
        the swimming baths at half price.
    belief: You get the feeling that {target} trusts your father behind the wheel.
  - key: not-safe
    label: "{target} believes that their father is now unsafe to drive"
    brief: >-
      Twice on those drives your father failed to see something, and you think that he is no longer
      safe. You hope to bring him round to stopping in his own time. He would be humiliated if it
      were discussed, and {user} might force a row and then go home, so your opinion stays private.
    cues:
      - >-
        You mention that you have swapped your half day at work to Thursday, and may as well do your
        shopping when your father does his.
      - >-
        You remark that everything is going up, and that what with the heating, the car and the
        garden, your father's pension has a lot to cover.
      - >-
        You mention that you got talking to your father's new neighbours, who seem obliging people
        and are in and out of town most days.
      - >-
        You remark that the roads round here are much busier than they were, and that you will be
        sorry when the clocks go back.
      - >-
        You mention that you have booked eye tests for yourself and your father, a few months early,
        as the optician had two slots together.
      - >-
        You mention that you rang your father about a recipe on the night of his club, and had to
        try three times before he was in.
    decoys:
      - >-
        You mention that you have just paid your father's car tax for the full year, only because
        the reminder was overdue and the website chose that by itself.
      - >-
        You mention that you have ordered new mats and seat covers for your father's car, only
        because he asked for them for his birthday and you could not refuse.
      - >-
        You mention that you had a good sleep in your father's car coming back from the coast, only
        because a cousin had come along and was doing the driving.
    belief: You get the feeling that {target} no longer trusts your father behind the wheel.

scenes:
  - setting: >-
      Friday evening at their father's house. {user} and {target} are making up the spare bed and
      listing jobs for the weekend.
    present: [user, target]
    turns: 6
  - setting: >-
      Saturday lunch. {father} has a glut of {crop}, and wants to settle what is to be done with it
      all.
    present: [father, target, user]
    turns: 6
  - setting: >-
      Sunday. {user} and {target} are going through the cupboard under the stairs in search of jam
      jars.
    present: [user, target]
    turns: 4
