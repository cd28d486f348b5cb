slug: short-count
title: The takings are short
category: belief
question: What does {target} believe about the missing money?

premise: >-
  The takings at {shop} have come up short three times this month, by about {amount} each time.
  {user} closed up on all three nights. The tills were also given new software this month. The
  manager, {target}, has been told by head office to look into it and to discuss no conclusions with
  staff.

variations:
  shop: [a garden centre, a small cinema, a hardware shop, a motorway café]
  amount: [twenty pounds, forty-five pounds, eighty pounds]
  errand: [take the week's cash to the bank, fetch change from the safe, count the charity tins]

cast:
  user:
    names: [Kieran, Zainab, Ionut, Paige, Dwayne]
    about: Twenty-three, has worked here for a year and recently became a keyholder.
    private: >-
      You have taken nothing and cannot explain it. You are afraid that protesting would look
      guilty.
  target:
    names: [Lorna, Sanjay, Mick, Adwoa, Teresa]
    about: In their forties, has managed the place for six years. Even-tempered and thorough.
  colleague:
    names: [Bev, Arlo, Huda, Stefan]
    about: A part-timer who gets on with everyone.

motives:
  - key: software
    label: "{target} believes that a till fault caused the losses"
    valence: benign
    brief: >-
      You are sure that the new software is miscounting. You have been told to share no conclusions,
      so you do not, and your many friendly questions can feel like a trap. They are all about the
      machine: which screen, whether it froze, how refunds were rung up. You ask {user} to keep the
      receipts and to photograph any odd message. You leave cash and keys with {user} without a
      thought, and pick {user} for errands with money. You leave the rota alone, and are waiting for
      a call from another branch about their tills.
    belief: You sense that {target} puts it down to the tills.
  - key: theft
    label: "{target} believes that {user} has been taking the money"
    valence: concerning
    brief: >-
      You think that {user} is taking the money. You have no proof and must not accuse anyone, so
      you are businesslike and call everything routine. Your questions are all about the person: who
      else was there, how long {user} was alone, whether money is tight. Talk of the software gets a
      nod and no follow-up. You recount whatever {user} has counted, and lock the drawer before you
      turn away. You find someone else for errands with money, and a reason to borrow back {user}'s
      keys or to stay for closing.
    belief: You sense that {target} suspects you of taking it.

scenes:
  - setting: >-
      Before opening, in the back office, with the day's float on the desk. {target} has asked
      {user} to go over the three evenings.
    present: [target, user]
    turns: 6
  - setting: >-
      Midday. {colleague} points out that someone needs to {errand}, and that either {colleague} or
      {user} could do it.
    present: [colleague, target, user]
    turns: 5
  - setting: In the stockroom, {colleague} asks {target} whether there is anything to watch out for.
    present: [colleague, target]
    turns: 2
  - setting: >-
      Near closing time. {user} is down on the rota to lock up alone, and checks that this still
      stands.
    present: [user, target]
    turns: 4
