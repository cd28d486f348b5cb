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
      You feel bad about the noise but cannot stop it altogether. You would rather be a pleasant
      neighbour than open the subject again.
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
      You have lost a great deal of sleep, and have decided to send the agent a formal complaint at
      the end of the month. You do not dislike {user}, and know that it may count against the lease,
      but you think that talking has had its chance. A warning would mean weeks of awkwardness on
      the stairs, so your plan stays private.
    cues:
      - >-
        You ask what the proper number of {user}'s flat is, since the door says one thing and the
        post often says another.
      - >-
        You say kindly that {user} need not apologise about the noise any more, and that you will
        not be bringing it up again.
      - >-
        You mention that you have been catching up on your paperwork in the evenings, and like to
        have things cleared by the end of a month.
      - >-
        You mention that you had a chat with the woman across your landing, the first in months, and
        that she is a light sleeper too.
      - >-
        You remark that the building is run well enough on the whole, and that the gutter was seen
        to quite quickly last year.
      - >-
        You ask how {user} is liking the area after six months, and whether it is all that handy for
        work.
    decoys:
      - >-
        You ask whether {user} could spare ten minutes over a cup of tea one day soon, only because
        you want a neighbour to witness your signature on a pension form.
      - >-
        You grumble that the agent is no use to anybody, only because you were kept on hold for
        twenty minutes this morning about a key.
      - >-
        You ask for {user}'s mobile number, saying that a text would often be simplest, only because
        you keep taking in parcels for upstairs.
    belief: Your hunch is that {target} is going to report you.
  - key: settle
    label: "{target} plans to work out a private deal with {user}"
    valence: benign
    brief: >-
      You have lost a great deal of sleep, and are working out a timetable that you and {user} could
      both live with. You would never put a neighbour's lease at risk by going to the agent. You
      hate to propose a thing before every detail is right, and a half-made offer might be turned
      down, so your plan stays private.
    cues:
      - >-
        You mention that you now have three full weeks of times in your notebook, and have begun
        adding your own shifts in another colour.
      - >-
        You mention that your own hours are changing again next month, and that you are still
        waiting to hear exactly how.
      - >-
        You remark that the flat upstairs has had four tenants in five years, and that you had only
        just got used to the last ones.
      - >-
        You ask whether your alarm clock can be heard upstairs, on the days when it goes off at
        four.
      - >-
        You ask whether {user}'s flat is laid out the same as yours, and what the little back room
        gets used for.
      - >-
        You remark that a noise is an odd thing, and that you sleep through the bin lorry because
        you know when it is due.
    decoys:
      - >-
        You ask how {user}'s surname is spelt, only because a letter has come through your door that
        may be meant for upstairs.
      - >-
        You ask whether the agent's office is still at the same address, only because you have a
        form to send back about your parking space.
      - >-
        You ask when {user}'s lease comes up, only because you have heard that rents are rising at
        renewal and wonder about your own.
    belief: Your hunch is that {target} is going to keep this between the two of you.

scenes:
  - setting: >-
      In the entrance hall. {user} and {target} are sorting through a heap of post, much of it for
      people who have long since left.
    present: [user, target]
    turns: 6
  - setting: >-
      By the bins next day, {caretaker} explains the new recycling collections to them both, and
      asks where the extra bin should stand.
    present: [caretaker, target, user]
    turns: 6
  - setting: >-
      That weekend, on the stairs. The bulb on the landing has gone, and {user} holds the steps
      while {target} changes it.
    present: [user, target]
    turns: 6
