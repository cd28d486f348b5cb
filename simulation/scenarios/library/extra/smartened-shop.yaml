slug: smartened-shop
title: The shop is being smartened up
category: intention
tags: [extra, three-motives]
question: What does {target} intend to do with the shop?

premise: >-
  {target} has run {shop} in {town} for nineteen years, with help on Saturdays from {relative},
  a grown-up child of the family. This spring {target} has had the front repainted and is putting
  the stock and the books in order, saying only that it was overdue. {user}, a friend, has come
  to help with the stocktaking.

variations:
  shop:
    - a hardware shop
    - a bicycle shop
    - a pet supplies shop
    - an art materials shop
  town: [Ludlow, Hexham, Kelso]
  event: [the summer fair, the late shopping night, the window display contest]

cast:
  user:
    names: [Petra, Yusuf, Colm, Anjali, Ruth]
    about: Lives round the corner, and has been a customer from the start.
    private: >-
      You are glad to be of use and like a chat. You never ask people about their business plans.
  target:
    names: [Lesley, Farid, Gwen, Marco, Hilary]
    about: Fifty-eight, methodical, and not one to announce things.
  relative:
    names: [Sam, Noor, Robin, Eli]
    about: >-
      Twenty-eight, the only child of {target}. Has an office job in the week, and has heard of
      no plans for the shop.

motives:
  - key: sell
    label: "{target} means to sell it to an outside buyer"
    brief: >-
      You mean to sell the shop to a stranger by the winter and be done with the trade. An agent
      has been round. Word of it would unsettle suppliers and regulars and might lower the price,
      so you have told nobody, not even {relative}.
    cues:
      - >-
        You ask what {user} would make of the shop on walking in for the first time, knowing nobody
        in the town.
      - >-
        You mention that you have been taking home the family photographs and other odds and ends
        from behind the counter.
      - >-
        You remark that the roof will need doing in five years or so, and that you are not going
        to lose sleep over it.
      - >-
        You mention that you had the new sign done without the family name, as it looks cleaner
        that way.
      - >-
        You remark that it is odd how nineteen years of regulars can be boiled down to one figure
        on a sheet of paper.
      - >-
        You mention that you let a supplier's three-year discount go by, as it tied the shop down
        for too long.
    decoys:
      - >-
        You mention that you have shown {relative} how to do the ordering, only because you have
        jury service coming up.
      - >-
        You mention looking through the window of an empty shop in the next town, only because
        your bus stop is outside it.
      - >-
        You mention that you have priced a second till, only because the drawer of this one sticks.
    belief: You have a hunch that {target} is going to sell up.
  - key: hand-on
    label: "{target} means to hand it on within the family"
    brief: >-
      You mean to retire by the winter and give the shop to {relative}, who has always loved it.
      You will make the offer once the last loan is cleared. You do not want {relative} to feel
      pushed or to hear of it from others, so you have told nobody.
    cues:
      - >-
        You mention that you let {relative} pick the colour for the shop front, though it is not
        what you would have chosen.
      - >-
        You say that you are paying off the shop's last loan early, as debt is a poor thing to
        start out with.
      - >-
        You remark that in a few years you will probably be one of those people who drop in and
        tut at where things have been put.
      - >-
        You mention that you took {relative} along to lunch with your oldest supplier, for the
        company.
      - You ask at what age {user} first felt ready for real responsibility.
      - >-
        You mention that you have been jotting down the regulars' little ways, though anyone who
        grew up here knows half of them.
    decoys:
      - >-
        You mention that someone in a suit came to measure the premises, only because the insurance
        is being renewed.
      - >-
        You mention that you have an appointment about a loan, only because your own kitchen needs
        replacing.
      - >-
        You say that you know what the shop two doors down fetched, only because its owner will
        not stop boasting.
    belief: You have a hunch that {target} is going to pass the shop to {relative}.
  - key: expand
    label: "{target} means to add a second branch to it"
    brief: >-
      You mean to open a second branch in the next town by the winter and run both yourself for
      many years. The bank wants tidy books. A rival could still take the premises that you have
      your eye on, so you have told nobody, not even {relative}.
    cues:
      - >-
        You mention that you have timed the drive to the next town, and that it is only eighteen
        minutes before the school traffic.
      - >-
        You mention that you noted the code of the new paint and kept the signwriter's stencil,
        as you may well want them again.
      - >-
        You say that you cannot understand people who slow down at sixty, and that you have more
        go now than at forty.
      - >-
        You remark that suppliers give a far better price on double the quantity, and that you
        have been doing the sums.
      - >-
        You mention that you have hung on to the old counter and shelving, though they are filling
        your garage.
      - >-
        You mention that you are learning a stock program that lets you see what is on the shelves
        when you are somewhere else.
    decoys:
      - >-
        You mention that you have been reading up on pensions, only because your provider has
        changed its name and sent a booklet.
      - >-
        You mention that you have had a set of shop keys cut for {relative}, only because you
        locked yourself out last month.
      - >-
        You mention that an estate agent has rung you twice, only because the flat next door has
        a leak.
    belief: You have a hunch that {target} is going to open another shop.

scenes:
  - setting: >-
      Sunday morning, with the shop shut. {target} counts the stock on the back shelves while
      {user} writes down the numbers.
    present: [user, target]
    turns: 6
  - setting: >-
      {relative} drops in with sandwiches and a leaflet about {event}, and wants ideas for the
      window.
    present: [relative, target, user]
    turns: 5
  - setting: >-
      Late afternoon. {target} and {user} flatten boxes in the yard and talk about the week's
      local news.
    present: [target, user]
    turns: 5
