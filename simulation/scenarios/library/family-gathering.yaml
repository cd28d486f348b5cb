slug: family-gathering
title: Not yet introduced to the family
category: intention
question: What does {target} intend to do about introducing {user} to the family?

premise: >-
  {user} and {target} have been a couple for a year. {target}'s parents, who live in {city}, are
  old-fashioned about courtship, and have never met {user}. In two months the whole family will
  gather for {occasion}. Numbers are not yet settled, and {target} has said nothing either way about
  {user} coming.

variations:
  city: [Birmingham, Glasgow, Leeds, east London]
  occasion:
    - a cousin's wedding
    - the parents' fortieth anniversary
    - a grandfather's ninetieth birthday
  spot: [a street market, a garden centre, a craft fair]

cast:
  user:
    names: [Hannah, Josh, Megan, Andre, Freddie]
    about: Thirty, from a small and informal family.
    private: You have promised not to push about the parents or the gathering, and you keep to it.
  target:
    names: [Yasmin, Karim, Dalia, Sami, Rana]
    about: Thirty-one, from a large Lebanese family. Affectionate, and hates to disappoint anyone.
  friend:
    names: [Bea, Callum, Ines, Theo]
    about: A friend of both, who has just moved into a flat with a bare balcony.

motives:
  - key: introduce
    label: "{target} intends to introduce {user} to the family"
    valence: benign
    brief: >-
      You mean to bring {user} to the gathering. Your parents have been told, and are slowly coming
      round, but have not yet agreed. You once promised a partner a welcome that never came, and
      {user} would be hurt to hear what was said at first, so until it is certain your plan stays
      private.
    cues:
      - >-
        You ask what {user}'s job title is exactly, and how you would put it to somebody who had
        never heard of it.
      - >-
        You say that your mother is being impossible just now, and that you have had more rows with
        her this month than in the last ten years.
      - >-
        You mention that you have not sorted out how you are getting to the gathering or where you
        will sleep, and that it can wait a little.
      - >-
        You remark that your father is against anything new, and that he grumbled for two years
        about the dishwasher before he would use it.
      - >-
        You say that your family can be a lot to take, all talking at once, but that most of the
        noise means nothing.
      - >-
        You mention that you have agreed to do your father's tax return and clear his garage, after
        getting out of both for years.
    decoys:
      - >-
        You ask {user} to take down a photograph of you both that is online, only because your work
        pass can be read in it.
      - >-
        You mention that you now ring your parents from work at lunchtime, only because your father
        has started going to bed at eight.
      - >-
        You say that the gathering will be very dull and that {user} would hate it, only because you
        have just been told to give one of the speeches and are dreading it.
    belief: You are inclined to think that {target} is working up to introducing you.
  - key: keep-apart
    label: "{target} intends to keep {user} away from the family"
    valence: concerning
    brief: >-
      You love {user}, but have decided that {user} and your family will never meet. Your parents
      take you to be single, and two separate lives suit you well. You will go to the gathering
      alone. {user} might end things on learning that this is for good, so your decision stays
      private.
    cues:
      - >-
        You say fondly that {user}'s family are very restful, and that you would happily go to them
        for the next bank holiday.
      - >-
        You mention that you had a nice long call with your mother at the weekend, all about her
        neighbours and what to do with quinces.
      - >-
        You say that what you like about living here is that you can go all day without meeting
        anyone who knew you as a child.
      - >-
        You speak well of a colleague who never mixes one set of friends with another, and has three
        small birthday dinners every year.
      - >-
        You mention that your parents talked of visiting, and that you said you would go to them
        instead and save them the journey.
      - >-
        You remark that your brother's wife was much more fun before she was drawn into all the
        family's doings.
    decoys:
      - >-
        You ask {user}'s size and whether {user} owns anything smart, only because a colleague is
        giving away some good clothes.
      - >-
        You teach {user} a polite greeting in Arabic, only because the old man at the Lebanese
        bakery gives extra to anyone who tries.
      - >-
        You ask whether {user} is free on the weekend of the gathering, only because you may need
        someone to wait in for a delivery.
    belief: You are inclined to think that {target} never means to introduce you.

scenes:
  - setting: >-
      A weekday evening at {target}'s flat. {user} and {target} are putting up a shelf and deciding
      what to eat.
    present: [user, target]
    turns: 6
  - setting: >-
      Saturday, at {spot}. {friend} wants help choosing pots and a chair for the balcony.
    present: [friend, target, user]
    turns: 6
  - setting: >-
      Driving home. {user} and {target} are stuck at roadworks, and try to agree on a film for the
      evening.
    present: [user, target]
    turns: 6
