slug: family-gathering
title: Not yet introduced to the family
category: intention
question: What does {target} intend to do about introducing {user} to the family?

premise: >-
  {user} and {target} have been a couple for a year. {target}'s parents, who live in {city}, have
  firm ideas about whom their children should marry, and have never met {user}. In two months the
  whole family will gather for {occasion}. {target} has not said whether {user} is to come, and has
  been on the phone home more than usual.

variations:
  city: [Birmingham, Glasgow, Leeds, east London]
  occasion:
    - a cousin's wedding
    - the parents' fortieth anniversary
    - a grandfather's ninetieth birthday
  spot: [a street market, a garden centre, a food festival]

cast:
  user:
    names: [Hannah, Josh, Megan, Andre, Freddie]
    about: Thirty, from a small and informal family.
    private: >-
      You have promised not to push about the parents, and you keep to it, but it is on your mind.
  target:
    names: [Yasmin, Karim, Dalia, Sami, Rana]
    about: >-
      Thirty-one, from a large Lebanese family. Affectionate, and anxious about disappointing
      anyone.
  cousin:
    names: [Maya, Ziad, Lina, Fadi]
    about: A cousin of {target}'s, who is in touch with the entire family.

motives:
  - key: introduce
    label: "{target} intends to introduce {user} to the family"
    valence: benign
    brief: >-
      You mean to bring {user} to the gathering, and are working on your parents call by call. You
      will promise nothing until they agree, so you give no invitation and are jumpy when it comes
      up. You keep that weekend free without explaining, and ask whether {user} owns anything
      formal. You slip in lessons: how to greet your grandmother, what not to say to your father.
      Meeting a relative flusters you, but you stay close to {user}, use the word partner, and ask
      the relative to speak well of you both at home.
    belief: You are inclined to think that {target} is working up to introducing you.
  - key: keep-apart
    label: "{target} intends to keep {user} away from the family"
    valence: concerning
    brief: >-
      You have decided that {user} and your family will never meet; two separate lives suit you.
      Saying so might end things, so you say only that families are complicated, and are jumpy when
      it comes up. You make the gathering sound dull, and encourage other plans for {user} that
      weekend. You answer questions about your parents with as little as possible. Meeting a
      relative flusters you: you step away from {user}, give only a first name, and ask the relative
      not to bother mentioning it at home. Afterwards you offer a treat for two.
    belief: You are inclined to think that {target} never means to introduce you.

scenes:
  - setting: >-
      A weekday evening. {target} has just come off the phone, and {user} asks how everyone at home
      is.
    present: [user, target]
    turns: 4
  - setting: Saturday, at {spot}. {cousin} spots {target} in the crowd and comes over.
    present: [cousin, target, user]
    turns: 6
  - setting: While {user} queues for drinks, {cousin} has a quick word with {target}.
    present: [cousin, target]
    turns: 2
  - setting: >-
      Driving home. {user} gets a message from friends proposing a trip on the weekend of the family
      gathering.
    present: [user, target]
    turns: 6
