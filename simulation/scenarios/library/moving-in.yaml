slug: moving-in
title: A suggestion to move in together
category: desire
question: What does {target} chiefly want from moving in with {user}?

premise: >-
  {user} and {target} have been together for eight months. {user} has a small flat in {city}.
  {target} shares a rented house, where {change}, and has suggested moving in with {user}, saying
  only that it seems a good time. They have agreed to leave the decision until the end of the month.

variations:
  city: [Manchester, Edinburgh, Brighton, Dublin]
  change:
    - the lease comes up for renewal in the spring
    - one housemate is about to be replaced by another
    - the rooms are about to be swapped round
  supper: [a curry, a fish pie, a big pan of soup]

cast:
  user:
    names: [Erin, Joel, Sana, Femi, Clara]
    about: Twenty-nine, has lived alone for four years and is cautious about big steps.
    private: >-
      You are tempted but undecided, and would like an ordinary weekend without a big talk.
  target:
    names: [Max, Talia, Diego, Roisin, Kai]
    about: Twenty-seven, in a steady job. Good company, and says little about feelings or money.
  friend:
    names: [Priya, Gus, Noemi, Dev]
    about: An old friend of {user}'s, who is in the middle of redecorating.

motives:
  - key: closeness
    label: "{target} mainly wants to share a life with {user}"
    valence: benign
    brief: >-
      You want to share your days with {user}, and would want it even if it cost you more. You can
      afford your present room well enough. A previous partner called you clingy and left soon
      afterwards, and {user} is wary of big steps, so how much this means to you stays private.
    cues:
      - >-
        You remark that your house is never empty, and yet you can go most of a week there without
        eating a meal with anyone.
      - >-
        You mention that a colleague was looking for a lodger last month, and that you passed the
        details on to one of your housemates.
      - >-
        You say that the kitchen windowsill at the flat would suit some herbs, and that you might
        bring a pot over some time.
      - >-
        You grumble about carrying a bag between two homes, and say that packing it on a Sunday
        night is the worst part.
      - >-
        You mention that you would simply give your bed and desk away if you moved, as selling or
        storing them is not worth the bother.
      - >-
        You remark that sharing would save a fortune, and put it at fifty a month, or two hundred,
        or something like that.
    decoys:
      - >-
        You quote exactly what gas and electricity cost for a flat like {user}'s, only because your
        sister has been moaning about her bill all week.
      - >-
        You mention that you were looking through adverts for rooms last night, only because a new
        colleague asked you which areas to try.
      - >-
        You mention that you have cancelled your gym membership and are selling your bike, only
        because a bad knee has put a stop to both.
    belief: Your gut says that {target} mainly wants to be with you.
  - key: cheap-home
    label: "{target} mainly wants to split costs with {user}"
    valence: concerning
    brief: >-
      You like {user} well enough, but would not be suggesting this yet if you were not short of
      money. You have a card debt, and half the cost of the flat would be well below what you pay
      now. You are embarrassed by the debt and the truth would hurt {user}, so your reason stays
      private.
    cues:
      - >-
        You mention that rooms round here go within a day, as you found when you looked at a couple
        last month.
      - >-
        You say that if you did move, you could be packed in a weekend, as you have never liked
        things dragging on.
      - >-
        You say that there would be no need to put your name on anything at the flat, as you are
        happy to keep it informal.
      - >-
        You assure {user} that you would hardly be under anyone's feet, since you are out three or
        four evenings a week.
      - >-
        You remark that it seems daft to be heating two places, when you are at the flat so much of
        the time anyway.
      - >-
        You say that the flat is plenty big enough for two as it is, and that there would be no need
        to get anything new for it.
    decoys:
      - >-
        You mention that you turned down a cheap room at a cousin's, only because the cousin keeps
        three cats and you are allergic.
      - >-
        You mention that you have put a picture of the two of you on your phone's screen, only
        because an update wiped the old one and it was the latest photograph.
      - >-
        You mention that you have decided against a better-paid post in another city, only because
        you cannot stand the manager there.
    belief: Your gut says that {target} mainly wants somewhere cheaper to live.

scenes:
  - setting: >-
      Saturday breakfast at the flat. {user} and {target} are writing a shopping list and planning
      the day's errands.
    present: [user, target]
    turns: 6
  - setting: >-
      At the pub, {friend} spreads out some paint charts and wants opinions on a colour for the
      hall.
    present: [friend, target, user]
    turns: 6
  - setting: >-
      Sunday evening at the flat. They are making {supper}, and the washing needs hanging up.
    present: [user, target]
    turns: 4
