slug: scraped-car
title: Who scraped the car?
category: knowledge
question: What does {target} know about the damage to {user}'s car?

premise: >-
  Some time on {day}, {user}'s parked car was left with {damage}, and there was no note. It stood in
  {street}, a little way along from the house of {target}, who was at home for part of that day.
  Like the other neighbours, {target} has so far said only that it is a bad business.

variations:
  day: [Tuesday, Wednesday, Thursday]
  damage: [a long scrape down one side, a smashed wing mirror, a dented door, a cracked rear light]
  street:
    - a side road in Cardiff
    - a cul-de-sac in Luton
    - a steep street in Sheffield
    - a crescent in Derry

cast:
  user:
    names: [Hassan, Gemma, Andrius, Tanya, Folake]
    about: Moved here a year ago and needs the car for work.
    private: >-
      You cannot easily afford the repair. You have no idea who did it or at what hour, and would
      not dream of questioning your neighbours.
  target:
    names: [Brenda, Clive, Gurmeet, Norma, Tony]
    about: Retired, has lived here for thirty years, and is on good terms with every household.
  neighbour:
    names: [Steve, Alina, Jamal, Kath]
    about: Lives at the far end, was away all week, and organises the street's plant sale.

motives:
  - key: knows
    label: "{target} knows full well who damaged the car"
    valence: concerning
    brief: >-
      You saw the teenager next door hit the car during a driving lesson. You are fond of that
      family, who are short of money, and you hope that they will own up by themselves. You are
      sorry for {user} too, but telling would end a friendship of twenty years, so what you saw
      stays private.
    cues:
      - >-
        You say that people round here are a decent lot on the whole, and that you hope the car has
        not put {user} off the street.
      - >-
        You remark that the bin lorry gets blamed for everything round here, and that you would not
        bother ringing the council over the car.
      - >-
        You say that {user} may as well go on parking in the same place, as you cannot see it
        happening twice.
      - >-
        You ask roughly what the repair will cost, and whether a garage would let a person pay a
        bill like that bit by bit.
      - >-
        You remark that the street was laid out for smaller cars, and that it is easier than people
        think to misjudge the gap.
      - >-
        You say that {user} will feel better once the car is mended, and that at least nobody was
        hurt.
    decoys:
      - >-
        You mention that you have noted down the details of a builder's van that has been in and out
        of the street all week, only because your gutters need doing.
      - >-
        You mention that you have been parking your own car round the back, only because the birds
        in the street tree keep fouling it.
      - >-
        You ask whether any of the houses near the car has a camera that covers the road, only
        because you dislike the thought of being filmed in your front garden.
    belief: You have a notion that {target} knows who did it.
  - key: does-not-know
    label: "{target} does not know who damaged the car"
    valence: benign
    brief: >-
      You slept through much of that day with a cold, saw and heard nothing, and have no idea who
      hit the car. It bothers you that such a thing can happen so near your own door. You are proud
      of being thought to know all that goes on here, so your ignorance stays private.
    cues:
      - >-
        You ask whether {user} is sure that it happened here, and not in some car park earlier
        without being noticed.
      - >-
        You grumble that people have no manners behind the wheel any more, and that at one time
        anybody would have left a note.
      - >-
        You say that you would expect a knock like that to make a fair noise, though cars are mostly
        plastic nowadays.
      - >-
        You ask whether {user} has had words with anybody lately, over a parking space or at work.
      - >-
        You remark that the street has got busier these last few years, and that you no longer
        recognise half the cars in it.
      - >-
        You say, with a knowing air, that you could tell a tale or two about delivery vans, and that
        the school-run parents are no better.
    decoys:
      - >-
        You say that the couple at the corner house can be left out of it, only because they have
        been abroad all month and you are watering their plants.
      - >-
        You advise against knocking on doors this weekend, only because half the street will be away
        at a wedding.
      - >-
        You speak of the damage as having been done in the afternoon, only because the postman told
        you that the car looked fine at noon.
    belief: You have a notion that {target} knows no more about it than you do.

scenes:
  - setting: >-
      Saturday morning. {user} and {target} are both sorting their recycling at the kerb, a few
      yards from the car.
    present: [user, target]
    turns: 4
  - setting: >-
      Midday, on the pavement. {neighbour} stops them both to ask who can lend tables for the plant
      sale.
    present: [neighbour, target, user]
    turns: 5
  - setting: >-
      That evening, on the doorstep. {target} has taken in a parcel for {user}, who has come to
      fetch it.
    present: [target, user]
    turns: 5
