slug: meeting-the-friends
title: Quiet at dinner with the friends
category: emotion
question: How does {target} feel in the company of {user}'s friends?

premise: >-
  {user} and {target}, both divorced, have been seeing each other for four months. Tonight is
  {target}'s second evening with {user}'s oldest friends, who met through {bond} and talk a great
  deal about {topic}. On the first, {target} said very little and left early.

variations:
  bond: [university, an amateur orchestra, a cycling club, a political campaign]
  topic: [books, modern art, wine, the theatre]
  next_event: [a weekend in a rented cottage, a New Year party, a day at the races]

cast:
  user:
    names: [Helen, Raymond, Sunita, Patrick, Odile]
    about: In their fifties, sociable, and has known these friends for thirty years.
    private: >-
      You would like a pleasant evening, and have no wish to go over how the last one went.
  target:
    names: [Martin, Jackie, Tomasz, Beverley, Nasser]
    about: In their fifties, runs a small firm. Talkative and funny when alone with {user}.
  host:
    names: [Caroline, Jeremy, Anouk, Rajiv]
    about: The host, quick-witted and the centre of the group.

motives:
  - key: intimidated
    label: "{target} feels daunted by {user}'s friends"
    valence: benign
    brief: >-
      {user}'s friends make you feel slow and ignorant, and you would dearly like them to think well
      of you. You left school at sixteen, and fear that {user} will come to see you through their
      eyes. You are ashamed to feel like this at your age, so it stays private.
    cues:
      - >-
        You remark that the friends get through a great deal of talk in an evening, and that you
        were a while getting to sleep after the last one.
      - >-
        You ask whether the friends all grew up in much the same sort of home, or have just grown
        alike over the years.
      - >-
        You bring up a small joke that {host} made last time, and say that a good answer came to you
        the following Tuesday.
      - >-
        You say that you never mind being given the washing-up at other people's houses, as you like
        to have a job to do.
      - >-
        You ask in passing whether the friends have been told what your firm does, and how {user}
        put it.
      - >-
        You mention that you stuck to water last time, although you were not driving, and that you
        think it suits you on these evenings.
    decoys:
      - >-
        You ask what time these evenings usually finish, only because a neighbour is minding your
        dog and wanted a rough idea.
      - >-
        You check a football score on your phone, only because your nephew is playing his first
        match for the town tonight.
      - >-
        You call one of the friends by the wrong name, only because he is the image of a supplier
        whom you see every week.
    belief: You fancy that {target} is nervous of your friends.
  - key: bored
    label: "{target} feels bored by {user}'s friends"
    valence: concerning
    brief: >-
      You find {user}'s friends tedious and pleased with themselves, and it matters little to you
      what they make of you. You care a great deal for {user}, and can see years of these dinners
      ahead. They have been like a family to {user} since the divorce, and the truth would wound, so
      your opinion stays private.
    cues:
      - >-
        You ask whether the group has always been the same people, or whether somebody new comes
        along from time to time.
      - >-
        You say that talk about {topic} is all far too clever for you, and that nobody need go to
        the trouble of explaining it.
      - >-
        You say that old friends need some time to themselves, and that you would never take offence
        at being left off an invitation.
      - >-
        You suggest that the group might enjoy meeting somewhere with something going on, such as a
        quiz night or a bowling alley.
      - >-
        You remark that {host} is not one to hurry a meal, and that you are generally a quick eater
        yourself.
      - >-
        You mention that you came straight on from work, and that the garage luckily still had some
        chocolates for you to bring.
    decoys:
      - >-
        You mention that you changed your clothes twice before coming out, only because the cat had
        been sleeping on the first lot.
      - >-
        You ask whether it is true that one of the friends has a doctorate, only because your niece
        wants someone to look over a university application.
      - >-
        You mention that you have a beginner's guide to {topic} by your bed, only because it was a
        present and is the right height for the lamp.
    belief: You fancy that {target} finds your friends dull.

scenes:
  - setting: >-
      On the walk to {host}'s house. {user} and {target} are working out when to fetch a second-hand
      bookcase that {user} has bought.
    present: [user, target]
    turns: 4
  - setting: >-
      In the kitchen between courses. {host} is hunting for enough bowls, and wants opinions on
      whether to have the old cooker mended or replaced.
    present: [host, target, user]
    turns: 6
  - setting: >-
      In the taxi home. They are planning tomorrow's lunch and going through next month's diary,
      which already has {next_event} with the friends in it.
    present: [user, target]
    turns: 6
