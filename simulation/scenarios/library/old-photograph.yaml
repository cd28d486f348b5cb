slug: old-photograph
title: The stranger in the photograph
category: knowledge
question: What does {target} know about the person in the photograph?

premise: >-
  While making an album for a family reunion, {user} has found a photograph from the 1960s in
  {hiding_place}. It shows {user}'s late grandmother in {place}, arm in arm with {stranger}, whom
  nobody so far has named. {target}, the grandmother's younger sister, is the family's authority on
  the past. She was shown it last week, and said only that it was a long time ago.

variations:
  hiding_place: [a Bible, a sewing box, the lining of a suitcase]
  place: [Kingston, Montego Bay, Brixton, Handsworth]
  stranger: [a young man in uniform, a woman in a fine hat, a girl of about fifteen]

cast:
  user:
    names: [Simone, Nathaniel, Keisha, Andre, Naomi]
    about: Thirty-five, from a British Jamaican family, and has lately taken up its history.
    private: You were brought up not to press your elders, and have an album to finish.
  target:
    names: [Aunt Vie, Aunt Merle, Aunt Cynthia, Aunt Pearl, Aunt Ivy]
    about: Eighty-three, {user}'s great-aunt. Sharp, dignified, and proud of her memory.
  cousin:
    names: [Marlon, Tasha, Jerome, Chantelle]
    about: A cousin of {user}'s, who is in charge of the food for the reunion.

motives:
  - key: cannot-place
    label: "{target} has no idea who the stranger is"
    brief: >-
      You have no idea who this person is. It shakes you that your sister may have had a life that
      you missed, or else that your memory is going, and you would dearly like to know which. Being
      the one who remembers is your place in the family, so the fact that you cannot place the face
      stays private.
    cues:
      - >-
        You say that the photograph had better stay with you for now, rather than go off with the
        rest, and that {user} can have it later.
      - >-
        You remark that your sister was always a great one for going out, and that being the younger
        you had more of the housework.
      - >-
        You say that there is a great deal you could tell about that photograph, and then give the
        history of your sister's handbag.
      - >-
        You ask whether your sister's old friend from church is coming to the reunion, and say that
        you would not mind being seated beside her.
      - >-
        You say that people ought to write on the backs of their pictures, and that your sister
        never could be bothered.
      - >-
        You remark that in those days people would link arms with anybody for a camera, a workmate
        or a neighbour or somebody's visitor.
    decoys:
      - >-
        You say that the photograph is best left out of the album, as your sister would not have
        wanted it seen, only because she always hated her hair like that.
      - >-
        You mention that your sister's dress in the black-and-white picture was yellow, only because
        it was handed down to you the next year.
      - >-
        You say that your mother would have had something to say about that photograph, only because
        your sister is out of doors in it without gloves.
    belief: You have an idea that {target} cannot place the face at all.
  - key: recognises
    label: "{target} knows just who the stranger is"
    brief: >-
      You knew this person well, and were there on the day of the photograph. Your sister loved them
      dearly, the family disapproved, and they were parted. The stranger has since died, but has
      relatives living. You promised your sister never to tell the story, and one admission would
      lead to the rest, so even the fact that you know stays private.
    cues:
      - >-
        You remark that your sister looks well in that photograph, and that she was not always so
        ready to smile for a camera.
      - >-
        You remark that your mother kept a strict house, and that young people now have no idea how
        easy they have it.
      - >-
        You say that nobody can be expected to remember every face, and that the cousins in Toronto
        need not be asked, as they had left by then.
      - >-
        You say that the album need not have a lot of writing in it, as a year under each picture is
        plenty.
      - >-
        You remark that you went through your sister's things yourself after the funeral, and had
        thought that you were thorough.
      - >-
        You remark, over the old pictures on the table, that it is strange to be the only one left
        of all these people.
    decoys:
      - >-
        You ask for the magnifying glass and go over the photograph closely, only because you think
        that your sister is wearing a brooch of yours that went missing.
      - >-
        You ask whether any of the other old people could put a name to the face, only because you
        want to know whether {user} went to them before you.
      - >-
        You complain that names slip away from you these days, only because you called the new
        minister by the old one's name this morning.
    belief: You have an idea that {target} recognises the face.

scenes:
  - setting: >-
      Sunday afternoon in {target}'s front room. The pictures for the album, that one among them,
      are spread on the table, and {user} wants help choosing a wedding group for the cover.
    present: [user, target]
    turns: 6
  - setting: >-
      {cousin} drops in with the caterer's list for the reunion, and wants to settle the menu and
      how many tables to hire.
    present: [cousin, target, user]
    turns: 6
  - setting: >-
      As {user} packs up the pictures, they work out how {target} will get to the reunion and who
      will carry her cake.
    present: [user, target]
    turns: 4
