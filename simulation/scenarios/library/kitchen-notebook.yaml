slug: kitchen-notebook
title: The second chef puts things in order
category: intention
question: What is {target} planning to do?

premise: >-
  {user} owns {restaurant}, where {target} has been second chef for six years. Lately {target} has
  been writing down every recipe, asking about costs and training up {junior}, and last week took a
  morning off for an appointment in smart clothes. {user} once talked of taking a business partner,
  and rival kitchens are hiring. The restaurant is considering {venture} for next year.

variations:
  restaurant:
    - a Turkish grill in north London
    - a seafood restaurant in Oban
    - a vegetarian café in Bristol
    - a bistro in Belfast
  venture:
    - a wedding catering service
    - a weekend brunch menu
    - a stall at the summer festivals
    - a series of cookery classes
  equipment: [the main oven, the cold room, the dishwasher, the extractor fan]

cast:
  user:
    names: [Selin, Graham, Noor, Fiona, Emre]
    about: In their fifties, runs the front of house and does the books.
    private: >-
      You rely on {target} more than you like, and avoid direct questions about the future in case
      they start something.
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
      You start at another restaurant in two months. Until the contract is signed you will not say
      so, or mention any other job. You are fond of this place and work harder than ever to leave it
      in good order. You make sure that {junior} can do your own jobs without you, and hand over
      your suppliers' numbers. About next year you say 'you' and 'the kitchen', and do not put your
      name to a date. You once had strong views on spending, but now leave long-term choices to
      {user} and ask only that things last the next few weeks.
    belief: Something tells you that {target} is getting ready to leave.
  - key: buy-in
    label: "{target} plans to ask for a share of the restaurant"
    brief: >-
      You mean to ask {user} for a partnership. Until the bank agrees your loan you will not say so,
      or mention the bank. You are preoccupied and a little short with people. You train {junior} on
      the stove so as to free yourself for the ordering and the figures. About next year you say
      'we', and claim dates and tasks for yourself. You argue for spending that pays back over five
      years, and ask about things that are no cook's business, such as the rent and how long the
      lease has to run.
    belief: Something tells you that {target} is getting ready to ask for a share of the business.

scenes:
  - setting: >-
      Before service. {user} comes into the kitchen, where {target} is taking {junior} through the
      notebook, and asks how it is going.
    present: [user, target, junior]
    turns: 5
  - setting: >-
      Mid-afternoon. There is trouble with {equipment} again. {user} shows {target} two quotes, for
      a cheap repair and a costly replacement.
    present: [user, target]
    turns: 4
  - setting: After closing. {user} opens next year's diary to talk about {venture}.
    present: [user, target]
    turns: 4
