slug: meals-next-door
title: Six weeks of help from next door
category: emotion
question: How does {target} feel about {user}'s help?

premise: >-
  Since {target} came home after {illness} six weeks ago, {user}, who lives next door, has been
  bringing meals, doing the shopping and {extra}. {user} has a spare key. {target} is now getting
  about again, and says a plain thank you each time, having never been one to say more.

variations:
  illness: [a hip operation, a bad fall, a bout of pneumonia, heart surgery]
  extra: [tidying the kitchen, sorting the post, walking the dog, weeding the garden]
  dish: [a lentil soup, a chicken curry, a fish pie]

cast:
  user:
    names: [Samira, Neil, Precious, Dominic, Thuy]
    about: In their forties, energetic, with a job and two children.
    private: >-
      You are glad to help and think little of it. You have a full week, and enjoy a few minutes'
      chat about nothing much.
  target:
    names: [Iris, Leonard, Soraya, Alberto, Winifred]
    about: Seventy-eight, a retired shopkeeper, who has always lived independently.
  nurse:
    names: [Joy, Callum, Bindu, Martina]
    about: The community nurse, who visits once a week.

motives:
  - key: resentful
    label: "{target} feels resentful of {user}'s help"
    valence: concerning
    brief: >-
      You resent the help. You feel invaded and managed in your own home, and long to have it to
      yourself again. You know that {user} means well, and you must go on living side by side. One
      cannot complain of kindness without seeming a monster, so your resentment stays private.
    cues:
      - >-
        You remark that you have had more company in these six weeks than in the whole of last year,
        what with one caller and another.
      - >-
        You say warmly that {user}'s children must have missed having a parent about at teatime, and
        that they are only young once.
      - >-
        You mention that you were up early and have been round the house with a duster, so there is
        nothing much that needs doing today.
      - >-
        You ask what you owe for this week's shopping, and say that you always liked to be straight
        by the end of the week.
      - >-
        You mention that you have been doing your exercises twice as often as the sheet says, and
        ticking off the days.
      - >-
        You mention that you made yourself toast at ten o'clock last night, ate it standing up, and
        thoroughly enjoyed it.
    decoys:
      - >-
        You ask {user} to write out the recipe for one of last week's meals, only because the doctor
        wants to know how much salt you have been eating.
      - >-
        You mention that you have put {user} down as your keyholder, only because the alarm company
        insists on somebody who lives within five minutes.
      - >-
        You offer {user}'s children a box of coloured pencils, only because it is old stock from the
        shop and you want the cupboard back.
    belief: You have a sense that {target} is fed up with your help.
  - key: grateful
    label: "{target} feels grateful for {user}'s help"
    valence: benign
    brief: >-
      You are deeply grateful. Nobody has ever been so good to you, and without {user} you would
      have had to go into a home. You were brought up never to make a show, and you fear that saying
      so would make {user} feel bound to carry on for ever, so your gratitude stays private.
    cues:
      - >-
        You tell {user} sharply not to come round on Sunday morning, since people with jobs and
        children ought to be in bed then.
      - >-
        You remark that {user}'s kitchen light was on past eleven last night, and ask whether work
        is always so busy at this time of year.
      - >-
        You mention that you have been at the burnt marks on {user}'s oven dish with soda, and that
        it took three goes.
      - >-
        You mention that your sister, who rings on Sundays, has got the names of {user}'s children
        the wrong way round again.
      - >-
        You mention that you have left the cups on the low shelf where {user} put them, and suppose
        that they may as well stay there.
      - >-
        You remark that {user} puts more pepper in things than you ever did, and that your morning
        egg tastes of nothing these days.
    decoys:
      - >-
        You ask to have the spare key back for a few days, only because the plumber needs one and
        you have no other.
      - >-
        You mention that yesterday's meal is still in the fridge, only because your new tablets made
        you queasy and you are saving it.
      - >-
        You mention that you have sent for the leaflet about the council's meals service, only
        because a friend across town asked you to get it.
    belief: You have a sense that {target} is touched by your help.

scenes:
  - setting: >-
      Tuesday. {user} comes in with {dish}, and they try to make sense of a letter about the new bin
      days.
    present: [user, target]
    turns: 6
  - setting: >-
      {nurse} calls while {user} is there, to take {target}'s blood pressure and fix a date for the
      flu jab.
    present: [nurse, target, user]
    turns: 6
  - setting: >-
      Friday, at the front gate. {user} is on the way home from work, and {target} is watching the
      road being dug up.
    present: [user, target]
    turns: 6
