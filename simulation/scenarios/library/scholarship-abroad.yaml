slug: scholarship-abroad
title: A scholarship far from home
category: emotion
question: How does {target} feel about {user}'s scholarship?

premise: >-
  {user} and {target} are best friends in their last year of studying {subject}, with much the same
  marks. {user} has won a scholarship for two years in {city}, which covers the fees and part of the
  rent. {target} has nothing fixed yet, and saw {user} through a very bad patch last winter. Since
  the news, {target} has been subdued and has raised several doubts.

variations:
  subject: [architecture, economics, music, computer science]
  city: [Tokyo, Toronto, São Paulo, Seoul]
  snag:
    - the student housing is full
    - the first payment will be a month late
    - the visa may be delayed

cast:
  user:
    names: [Lily, Idris, Carys, Mohsin, Ada]
    about: Twenty-two, gifted and disorganised, and has never lived abroad.
    private: >-
      You had expected more excitement from your best friend, and do not want a confrontation so
      near the end.
  target:
    names: [Noah, Simran, Efua, Declan, Yuna]
    about: Twenty-two, capable and hard-working, with a sharp tongue.
  lecturer:
    names: [Dr Marsh, Dr Banerjee, Dr Kovac, Dr Eze]
    about: A lecturer who has taught them both.

motives:
  - key: worried
    label: "{target} feels worried about how {user} will cope"
    valence: benign
    brief: >-
      You remember last winter and are frightened of it happening where nobody knows {user}. You
      promised never to bring it up, so you do not, and your doubts can sound like belittling. They
      are all about daily life: who will be near, whether there is a doctor, what there will be to
      eat. You have looked up the time difference and want a fixed weekly call. When {user} is
      praised you agree at once and add to it, and your own prospects hardly interest you. Any snag
      alarms you, and you set about solving it.
    belief: You are beginning to think that {target} is anxious for you.
  - key: envious
    label: "{target} feels envious of the prize {user} has won"
    valence: concerning
    brief: >-
      It should have been you, and it stings. You are ashamed of that, so you never admit it and
      pass off your doubts as realism. They are all about the prize: how many applied, whether it is
      as well regarded as it was, how much was luck. You ask nothing about how {user} will live
      there. When {user} is praised you look away, then mention your own marks or your part in the
      application. You say that you never fancied such a thing yourself. Any snag perks you up a
      little, and you offer no help with it.
    belief: You are beginning to think that {target} is jealous of you.

scenes:
  - setting: In the library café. {user} has the welcome pack open and shows it to {target}.
    present: [user, target]
    turns: 6
  - setting: >-
      In the corridor, {lecturer} stops to congratulate {user} warmly, and then turns to {target}.
    present: [lecturer, target, user]
    turns: 6
  - setting: Walking home, {user} reads out an email which says that {snag}.
    present: [user, target]
    turns: 4
