slug: moving-in
title: A suggestion to move in together
category: desire
question: What does {target} chiefly want from moving in with {user}?

premise: >-
  {user} and {target} have been together for eight months. {user} has a small flat in {city}.
  {target} shares a rented house, where {change}, and has suggested moving in with {user}. They have
  agreed to think it over this weekend.

variations:
  city: [Manchester, Edinburgh, Brighton, Dublin]
  change: [the rent is about to go up, the lease ends in the spring, two housemates are leaving]
  away: [a sick relative, a training course, a project at another branch]

cast:
  user:
    names: [Erin, Joel, Sana, Femi, Clara]
    about: Twenty-nine, has lived alone for four years and is cautious about big steps.
    private: >-
      You are tempted, and want to understand why the idea has come up now without seeming
      suspicious.
  target:
    names: [Max, Talia, Diego, Roisin, Kai]
    about: Twenty-seven, on a modest wage. Practical, and not given to romantic speeches.
  friend:
    names: [Priya, Gus, Noemi, Dev]
    about: An old friend of {user}'s, who always knows someone who needs something.

motives:
  - key: closeness
    label: "{target} mainly wants to share a life with {user}"
    valence: benign
    brief: >-
      You want to wake up beside {user} every day. You were once called clingy, so you keep that to
      yourself and cheerfully make the case in terms of savings, though you have not done the sums.
      You offer a full half of the costs, even if it is more than you pay now. You picture small
      shared routines and care little about storage. A cheap room elsewhere does not interest you
      enough to ask about. If {user} might be away, your face falls, and you would sooner delay the
      move than live there alone.
    belief: Your gut says that {target} mainly wants to be with you.
  - key: cheap-home
    label: "{target} mainly wants to split costs with {user}"
    valence: concerning
    brief: >-
      You like {user} well enough, but would not be suggesting this if you were not short of money.
      That would hurt, so you never say it, and you call the move a natural next step. You know to
      the pound what you would save, and haggle a little over your share. You ask about storage and
      the journey to work, and assume that your evenings will stay your own. A cheap room elsewhere
      makes you ask the price and take the number, for a friend, you say. If {user} might be away,
      you are untroubled and keep to the same moving date.
    belief: Your gut says that {target} mainly wants somewhere cheaper to live.

scenes:
  - setting: >-
      Saturday breakfast at the flat. {user} asks how it would work in practice, bills and all.
    present: [user, target]
    turns: 6
  - setting: >-
      At the pub, {friend} mentions an aunt who is looking for a lodger and charges almost nothing.
    present: [friend, target, user]
    turns: 6
  - setting: >-
      Sunday evening. {user} has just heard of a possible two months away because of {away},
      starting about when {target} would move.
    present: [user, target]
    turns: 4
