slug: scraped-car
title: Who scraped the car?
category: knowledge
question: What does {target} know about the damage to {user}'s car?

premise: >-
  Some time on {day}, {user}'s parked car was left with {damage}, and there was no note. It stood in
  {street}, opposite the house of {target}, who is often at the front window and is usually first
  with the news of the street. So far {target} has said only that it is a bad business.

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
      You cannot easily afford the repair. You have no idea who did it or at what hour, and do not
      want to offend anyone.
  target:
    names: [Brenda, Clive, Gurmeet, Norma, Tony]
    about: Retired, has lived here for thirty years, and is on good terms with every household.
  neighbour:
    names: [Steve, Alina, Jamal, Kath]
    about: Lives at the far end, was away all week, and enjoys a mystery.

motives:
  - key: knows
    label: "{target} knows full well who damaged the car"
    valence: concerning
    brief: >-
      You saw the teenager next door do it while learning to drive, and you are fond of that family.
      You never name them or admit to seeing anything, and say only that you could not say. For once
      you ask no questions and offer no theories, and you hardly glance at the damage. You let slip
      the time of day, and that whoever it was must have had a fright, then pass it off as a guess.
      You are quite certain in clearing anyone wrongly suspected. You discourage cameras and
      door-knocking, and offer a friend who does cheap repairs.
    belief: You have a notion that {target} knows who did it.
  - key: does-not-know
    label: "{target} does not know who damaged the car"
    valence: benign
    brief: >-
      You slept through most of that day with a cold and saw nothing. Your name for missing nothing
      matters to you, so you never admit it, and you say darkly that you have your ideas. You
      inspect the damage closely and pump {user} for when the car was parked and when it was found.
      Your hints point first at one sort of culprit and then at quite another, and you take up any
      new theory eagerly. You are all for cameras and door-knocking, offer to come along, and ask to
      be the first to hear what turns up.
    belief: You have a notion that {target} knows no more about it than you do.

scenes:
  - setting: >-
      Saturday morning. {user} is photographing the damage when {target} comes out with the
      recycling.
    present: [user, target]
    turns: 4
  - setting: >-
      {neighbour} stops to look, and wonders aloud about the builders working at the corner.
    present: [neighbour, target, user]
    turns: 6
  - setting: >-
      That evening, on {target}'s doorstep. {user} is thinking of asking every house for doorbell
      camera footage.
    present: [user, target]
    turns: 4
