slug: noise-downstairs
title: The neighbour who keeps a list
category: intention
question: What does {target} plan to do about the noise?

premise: >-
  {user} rents the flat above {target} in {building}. The floors are thin, and the sound of {noise}
  carries. {target} has mentioned it twice and has begun noting down the times. The managing agent
  acts on written complaints, but prefers residents to settle things between themselves.

variations:
  building:
    - a Glasgow tenement
    - a converted mill
    - a tower block in Salford
    - a Victorian house in Hackney
  noise: [a toddler running about, cello practice, a dog left alone, a treadmill]
  work: [a hospital porter, a proofreader, a taxi driver, a baker]

cast:
  user:
    names: [Magda, Tyrone, Aisha, Lewis, Camila]
    about: In their thirties, has lived here six months, and has a lease coming up for renewal.
    private: >-
      You feel bad about the noise but cannot stop it altogether. You do not mention complaints, for
      fear of planting the idea.
  target:
    names: [Derek, Oksana, Patrice, Wai, Judith]
    about: In their fifties, works odd hours as {work}. Methodical and reserved.
  caretaker:
    names: [Frank, Bogdan, Marcia, Eddie]
    about: The caretaker, who reports to the managing agent.

motives:
  - key: complain
    label: "{target} plans to make a formal complaint to the agent"
    valence: concerning
    brief: >-
      You will send the agent a complaint at the end of the month. A warning would only make the
      stairs awkward, so you give none, and you are weary and civil. You get {user} to confirm dates
      and times, and remind them how often you have now raised it. You check the spelling of
      {user}'s surname and when the lease ends. You want to know whether other residents have heard
      anything, and make sure that the caretaker takes it in. You let offers of a remedy pass
      without taking them up, asking only to have them in writing.
    belief: Your hunch is that {target} is going to report you.
  - key: settle
    label: "{target} plans to work out a private deal with {user}"
    valence: benign
    brief: >-
      You are working out a timetable that you could both live with; you distrust agents and would
      never involve one. You do not like to propose a thing until it is complete, so you do not
      explain your list. You ask which hours matter most to {user}, and volunteer when you are out
      and noise is no trouble. You have priced underlay and wonder about going halves. In front of
      the caretaker you play the matter down and close the subject. You take up any offer of a
      remedy with an improvement of your own, and suggest a trial.
    belief: Your hunch is that {target} is going to keep this between the two of you.

scenes:
  - setting: >-
      On the stairs. {target} has the notebook in hand when {user} comes in and apologises for last
      night.
    present: [user, target]
    turns: 6
  - setting: By the bins next day, {caretaker} asks them both whether all is well in the building.
    present: [caretaker, target, user]
    turns: 6
  - setting: >-
      Later, {caretaker} meets {target} alone in the hall and mentions that the agent is visiting
      soon.
    present: [caretaker, target]
    turns: 2
  - setting: That weekend, {user} knocks on {target}'s door with a cake and an idea about rugs.
    present: [user, target]
    turns: 4
