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
      You very much want everyone to get on, and fear that asking about last time would make it a
      problem.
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
      These people make you feel slow and ignorant, and you long for them to like you. You are
      ashamed of that at your age, so you plead tiredness, and your silence can look haughty. You
      have changed your clothes twice, worry that your gift is wrong, and have read up on their pet
      subject. At table you follow every word, begin a remark and abandon it, and run down your own
      work. Afterwards you go back over something you said, and ask what the host made of you. You
      agree to another occasion, and ask what you would need to know.
    belief: You fancy that {target} is nervous of your friends.
  - key: bored
    label: "{target} feels bored by {user}'s friends"
    valence: concerning
    brief: >-
      You find these people tedious and do not care what they make of you. You care for {user}, so
      you plead tiredness, and your silence can look shy. You have made no special effort, ask how
      late it will go on, and muddle who is who. At table you are perfectly at ease: you answer
      smoothly and briefly, ask nothing back, lose the thread and glance at the time. You revive the
      moment that you are outside, and talk of something else entirely. Faced with another occasion,
      you suggest that {user} would enjoy it more alone.
    belief: You fancy that {target} finds your friends dull.

scenes:
  - setting: On the way to {host}'s house. {user} runs through who will be there.
    present: [user, target]
    turns: 4
  - setting: >-
      At the table, the talk has turned to {topic}. {host} brings {target} into the conversation.
    present: [host, target, user]
    turns: 6
  - setting: In the taxi home. {user} mentions that they are both invited to {next_event}.
    present: [user, target]
    turns: 6
