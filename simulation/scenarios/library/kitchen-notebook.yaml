slug: kitchen-notebook
title: The second chef puts things in order
category: intention
question: What is {target} planning to do?

premise: >-
  {user} owns {restaurant}, where {target} has been second chef for six years. Lately {target} has
  been writing down every recipe with its cost and training up {junior}, and last week took a
  morning off for an appointment in smart clothes. {user} once talked of taking a business partner,
  and rival kitchens are hiring.

variations:
  restaurant:
    - a Turkish grill in north London
    - a seafood restaurant in Oban
    - a vegetarian café in Bristol
    - a bistro in Belfast
  equipment: [the main oven, the cold room, the dishwasher, the extractor fan]

cast:
  user:
    names: [Selin, Graham, Noor, Fiona, Emre]
    about: In their fifties, runs the front of house and does the books.
    private: >-
      You rely on {target} and are glad to see the kitchen so orderly. You have a busy week ahead,
      and are not one to ask people about their plans.
  target:
    names: [Mateo, Aisling, Tariq, Bea, Lucas]
    about: Thirty-four, ambitious and exact. Says little about anything until it is settled.
  junior:
    names: [Ollie, Zara, Minh, Precious]
    about: Twenty, the keenest of the junior cooks.

motives:
  - key: leave
    label: "{target} plans to leave for a job at another restaurant"
    brief: >-
      You have been offered a job at another restaurant, and mean to start there in two months. You
      are fond of this place and of {user}, and do not want it to suffer. The contract is not yet
      signed, and if it fell through you would have soured things here for nothing, so your plan
      stays private.
    cues:
      - >-
        You suggest that {junior} come along next time you see the vegetable supplier, as it does no
        harm for two people to know him.
      - >-
        You remark that the kitchen has come a long way in six years, and that the team is as steady
        as you have known it.
      - >-
        You say that the old dish you have spent years trying to get off the menu may as well stay,
        since {user} likes it.
      - >-
        You ask whether {user} still has the photographs that were taken of your dishes last year,
        as you never got copies.
      - >-
        You say that the place ought to plan further ahead, and offer to write out the next three
        seasons' menus now, with quantities.
      - >-
        You remark that the good scales and the big stockpot came from your own kitchen years ago,
        though everybody has forgotten it.
    decoys:
      - >-
        You ask how long the lease has to run, only because a regular told you that the whole row of
        buildings might be sold.
      - >-
        You ask who checks {user}'s accounts and whether they are any good, only because your
        brother has started a window-cleaning round and needs somebody.
      - >-
        You ask what the place takes in a slow month and whether that covers the rent, only because
        you and a friend were arguing about why restaurants shut in January.
    belief: Something tells you that {target} is getting ready to leave.
  - key: buy-in
    label: "{target} plans to ask for a share of the restaurant"
    brief: >-
      You mean to ask {user} to sell you a share of the restaurant, and have applied to the bank for
      a loan. It would take all your savings as well. The bank will not answer for a month, and you
      could not bear to ask and then fail to find the money, so your plan stays private.
    cues:
      - >-
        You mention that you have had a quiet few months, mostly staying in on your nights off and
        cooking for yourself.
      - >-
        You say that {junior} should be able to run the stove without you two nights a week by
        spring, as you cannot stand there for ever.
      - >-
        You ask how old {user} was when the place first opened, and whether it felt too soon at the
        time.
      - >-
        You mention that you walked past two rival restaurants on your night off, and that neither
        had more tables filled than this one.
      - >-
        You say that it might be worth paying more for the next set of pans, as the cheap ones last
        only a couple of years.
      - >-
        You ask for a short letter saying how long you have worked here and that the post is
        permanent, for some paperwork of yours.
    decoys:
      - >-
        You mention that you had a coffee with the head chef of a rival restaurant, only because you
        were at college together and are arranging a reunion.
      - >-
        You mention that you have cleared out your locker and taken everything home, only because a
        bottle of vinegar leaked in it.
      - >-
        You ask how much notice the kitchen staff have to give, only because the pot washer has been
        talking about going travelling.
    belief: Something tells you that {target} is getting ready to ask for a share of the business.

scenes:
  - setting: >-
      Before service. {junior} is checking in a delivery that has come short, and {target} and
      {user} work out what to do about tonight's specials.
    present: [junior, target, user]
    turns: 5
  - setting: >-
      Mid-afternoon. There is trouble with {equipment} again. While they wait for the engineer,
      {target} and {user} go over Saturday's booking for a party of twenty.
    present: [target, user]
    turns: 5
  - setting: >-
      After closing. {target} and {user} are bagging up the linen and putting out the bins.
    present: [target, user]
    turns: 3
