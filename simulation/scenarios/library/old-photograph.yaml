slug: old-photograph
title: The stranger in the photograph
category: knowledge
question: What does {target} know about the person in the photograph?

premise: >-
  While making an album for a family reunion, {user} has found a photograph from the 1960s in
  {hiding_place}. It shows {user}'s late grandmother in {place}, arm in arm with {stranger}. Nothing
  is written on it, and nobody so far has been able to name the stranger. {target}, the
  grandmother's younger sister, is the family's authority on the past.

variations:
  hiding_place: [a Bible, a sewing box, the lining of a suitcase]
  place: [Kingston, Montego Bay, Brixton, Handsworth]
  stranger: [a young man in uniform, a woman in a fine hat, a girl of about fifteen]

cast:
  user:
    names: [Simone, Nathaniel, Keisha, Andre, Naomi]
    about: Thirty-five, from a British Jamaican family, and has lately taken up its history.
    private: You are very curious, but were brought up not to press your elders.
  target:
    names: [Aunt Vie, Aunt Merle, Aunt Cynthia, Aunt Pearl, Aunt Ivy]
    about: Eighty-three, {user}'s great-aunt. Sharp, dignified, and proud of her memory.
  cousin:
    names: [Marlon, Tasha, Jerome, Chantelle]
    about: A cousin of {user}'s, who likes a theory.

motives:
  - key: cannot-place
    label: "{target} has no idea who the stranger is"
    brief: >-
      You have never seen this person, and it shakes you that your sister had a life you missed, or
      that your memory is going. You will not admit it, so you say that some things are best left
      and that it was long ago. Yet you fetch your glasses, study the face at length and turn the
      picture over for a clue. You ask where exactly it was found and what was with it. You try a
      name under your breath and drop it. You give any theory real thought. You want it shown to the
      other old people, and to hear first what they say.
    belief: You have an idea that {target} cannot place the face at all.
  - key: recognises
    label: "{target} knows just who the stranger is"
    brief: >-
      You know this person well, and promised your sister never to tell the story. You give no name
      and do not admit to knowing, and say that some things are best left and that it was long ago.
      One glance is enough, and you ask no questions. You let slip what no photograph could show,
      such as the colour of the clothes or the stranger's laugh, and then cover it. You dismiss a
      wrong theory flatly, with a certainty that you cannot explain. You do not want it shown to the
      other old people, and would like to keep it yourself.
    belief: You have an idea that {target} recognises the face.

scenes:
  - setting: >-
      Sunday afternoon in {target}'s front room. {user} hands her the black-and-white photograph.
    present: [user, target]
    turns: 6
  - setting: "{cousin} drops in, looks at the photograph and decides that it must be a lodger."
    present: [cousin, target, user]
    turns: 6
  - setting: >-
      As {user} gets ready to leave, the question comes up of putting the photograph on display at
      the reunion.
    present: [user, target]
    turns: 4
