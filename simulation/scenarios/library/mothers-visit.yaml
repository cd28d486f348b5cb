slug: mothers-visit
title: A long visit from Mum
category: desire
question: What does {target}, {user}'s mother, want?

premise: >-
  {target}, who is {user}'s widowed mother, has been staying with {user} and {spouse} in Leicester
  for a month because of {reason}. Her own house is two hours away, in {town}. She is due to go back
  on Sunday. The family has never discussed where she will live in the long run.

variations:
  reason: [a broken wrist, repairs to her roof, an eye operation, a flood in her kitchen]
  town: [Bolton, Bradford, Preston, Wembley]
  pastime: [a singing group, a swimming class, a card circle, a walking group]

cast:
  user:
    names: [Anjali, Nikhil, Meera, Rohan, Deepa]
    about: In their forties, works full time, and is the only child who lives in Britain.
    private: >-
      You could be content either way, but fear that asking her directly would sound like pressure
      or like a hint to go.
  target:
    names: [Kamala, Sushila, Pushpa, Nirmala, Usha]
    about: >-
      Seventy-four, a retired pharmacist. At home she belongs to {pastime}. She never asks for
      anything for herself.
  spouse:
    names: [Kiran, Sam, Amar, Jas]
    about: Married to {user}. Easy-going and practical, and gets on well with {target}.

motives:
  - key: move-in
    label: "{target} wants to move in with {user}'s family"
    brief: >-
      You would love to live here for good. A mother should be invited, so you will not ask, and you
      say more than once that you must not be a burden and have a house of your own. You put off
      packing and suggest leaving things here. You have learnt the household's week and volunteer
      for jobs that fall after Sunday. You ask about the doctor and the buses nearby. News from home
      gets a flat answer, and you let slip how long the evenings are there.
    belief: You suspect that {target} is hoping to be asked to live with you.
  - key: own-home
    label: "{target} wants to go on living in her own house"
    brief: >-
      You long for your own kitchen and mean to keep it for years. Saying so would seem ungrateful,
      so you praise this house, cook for everyone and say how you will miss them. You have packed
      early, down to the last jar, and know the train times. You teach the others the jobs that you
      took over. News from home lights you up, and you have things fixed there for next week. Offers
      to make the room more yours are gently turned into plans for other guests.
    belief: You suspect that {target} is hoping to be left to live in her own house.

scenes:
  - setting: >-
      Thursday evening. {user} brings an empty box to the spare room, in case {target} needs it for
      her things.
    present: [user, target]
    turns: 4
  - setting: >-
      Friday dinner. {spouse} is thinking of redoing the spare room, and asks {target} what she
      would do with it.
    present: [spouse, target, user]
    turns: 6
  - setting: >-
      Saturday morning, over tea. {user} passes on a message from a friend of {target}'s in {town},
      who asks when to expect her.
    present: [user, target]
    turns: 4
