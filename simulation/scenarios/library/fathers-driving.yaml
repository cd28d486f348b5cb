slug: fathers-driving
title: Dad's driving
category: belief
question: What does {target} believe about their father's driving?

premise: >-
  {user} and {target} are the two children of {father}, who is eighty-one and lives in {place}. Last
  month he came home with {mishap}, which he blames on someone else. {target}, who lives near him,
  has since been out in the car with him several times. {user} lives far away and is home for the
  weekend.

variations:
  place: [a village in Fife, a market town in Norfolk, a suburb of Nottingham]
  mishap: [a crumpled bumper, a missing wing mirror, a buckled wheel]
  trip: [the Polish club, a friend's funeral, a hospital appointment]

cast:
  user:
    names: [Basia, Marek, Krystyna, Adam, Ela]
    about: In their fifties, the younger child, and visits three times a year.
    private: >-
      You have not seen him drive lately. You avoid asking for a verdict, since you would then be
      accused of interfering from a distance.
  target:
    names: [Halina, Stefan, Danuta, Andrzej, Irena]
    about: >-
      In their fifties, the elder child. Does most of the looking after, and is tired of being asked
      for reports.
  father:
    names: [Tadeusz, Zbigniew, Ryszard, Kazimierz]
    about: A retired engineer and a widower, proud of sixty years at the wheel.

motives:
  - key: still-safe
    label: "{target} believes that their father is still safe to drive"
    brief: >-
      You have watched him closely and think that he drives as well as ever. You will not give a
      verdict that could be thrown back at you, and you fret aloud about him in other ways, such as
      his diet and the stairs. You blame the mishap on the road, and want the car properly mended.
      You happily accept a lift from him, and are counting on him to collect your own grandchild. A
      long drive raises only the question of parking. You would renew his insurance for the full
      year.
    belief: You get the feeling that {target} trusts your father behind the wheel.
  - key: not-safe
    label: "{target} believes that their father is now unsafe to drive"
    brief: >-
      What you saw on those drives frightened you. You promised him not to tell {user}, so you give
      no verdict and say that he is marvellous for his age. You keep finding reasons why the repair
      cannot be booked yet. Whenever he offers to drive, you happen to be going that way yourself,
      or move the keys. You have quietly stopped him collecting your grandchild. You know the bus
      times and the price of a taxi account, and would renew his insurance only month by month.
    belief: You get the feeling that {target} no longer trusts your father behind the wheel.

scenes:
  - setting: >-
      Friday, outside the garage. {user} looks over the damaged car with {target} and asks about the
      repair and how the week usually runs.
    present: [user, target]
    turns: 4
  - setting: >-
      Saturday lunch. {father} offers to drive everyone to the shops, and mentions driving himself
      thirty miles to {trip} next week.
    present: [father, target, user]
    turns: 6
  - setting: While {user} washes up, {father} asks {target} when the car is going in for its repair.
    present: [father, target]
    turns: 2
  - setting: >-
      Sunday. Going through their father's post with {target}, {user} finds the renewal notice for
      the car insurance.
    present: [user, target]
    turns: 4
