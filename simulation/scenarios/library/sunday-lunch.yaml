slug: sunday-lunch
title: Lunch in another language
category: knowledge
question: How much of the family's language does {target} understand?

premise: >-
  {user} and {target} have been together for a year and speak English to each other. {user}'s family
  speak {language} at home. {target} has been taking lessons since the spring, but will not say how
  they are going and has never spoken a sentence of it in front of {user}. Today they are visiting
  {user}'s mother to mark {occasion}. An aunt and uncle came for coffee, talked {language} for two
  hours, and have just left.

variations:
  language: [Greek, Romanian, Bulgarian, Russian]
  occasion: [her birthday, her retirement, her move to a new flat]
  dish: [stuffed peppers, roast chicken, baked fish]

cast:
  user:
    names: [Irina, Alex, Marina, Stefan, Nina]
    about: Twenty-six, grew up in Britain with both languages.
    private: >-
      You have promised never to quiz {target} about the lessons. You were in and out of the kitchen
      this morning and translated only now and then. For the rest of the day you speak English.
  target:
    names: [Jamie, Holly, Kofi, Beth, Rory]
    about: Twenty-seven, a perfectionist, who smiles and nods a good deal in company.
  mother:
    names: [Elena, Maria, Sofia, Tatiana]
    about: "{user}'s mother. Hospitable and outspoken, and proud of her cooking."
    private: >-
      Now that the others have gone you speak English, which is good manners to a guest. You leave
      the subject of the lessons alone.

motives:
  - key: follows
    label: "{target} understands most of what the family says"
    brief: >-
      You follow nearly everything that the family says, and followed this morning's talk with ease.
      But you are ashamed of your accent, and if they knew, they would make you speak. You badly
      want their good opinion and mean to wait until you can do it properly, so how much you
      understand stays private.
    cues:
      - >-
        You ask whether the aunt and uncle grew up in different parts of the country, as they do not
        sound much alike.
      - >-
        You complain that the uncle is very hard to make out when he talks with his mouth full.
      - >-
        You say that the two hours over coffee went quicker than you had expected, and that you let
        your cup go cold.
      - >-
        You say that another time {user} need not keep popping out of the kitchen to translate, as
        you are happy enough sitting there.
      - >-
        You remark that {user} seems a slightly different person in {language}, somehow younger and
        on better behaviour.
      - >-
        You say that you liked the aunt best, and that she is the funny one of the two, for all her
        straight face.
    decoys:
      - >-
        You ask what the aunt and uncle were laughing about as they left, only because you were
        fetching their coats and missed it.
      - >-
        You mention that you have gone back to the first chapter of your textbook, only because you
        are recording yourself to work on your vowels.
      - >-
        You say that the family all talk at a tremendous speed and you cannot think how they do it,
        only because you envy how easily they make the sounds.
    belief: You have a suspicion that {target} follows most of what your family says.
  - key: lost
    label: "{target} understands little of what the family says"
    brief: >-
      You know a few greetings and foods, and the rest is noise to you. Nearly all of this morning's
      talk went over your head. {user} paid for the lessons as a present, and you badly want the
      family's good opinion. After so many months you are ashamed, so how little you understand
      stays private.
    cues:
      - >-
        You say that the aunt has a kind face, and that you took to her as soon as she sat down.
      - >-
        You say with a knowing air that the uncle is a born storyteller, and that it is all in the
        hands and the timing.
      - >-
        You ask whether the aunt and uncle always go at each other like that, or whether today was
        anything special.
      - >-
        You say that {mother} has made the sitting room very nice, and ask where the clock in there
        came from.
      - >-
        You mention that you have ordered a new {language} course, which is said to go about it in
        quite a different way.
      - >-
        You mention that you have kept up your {language} app for ninety days running, and would
        hate to break the run now.
    decoys:
      - >-
        You mention that you laughed out loud at the uncle's story before he had finished it, only
        because the cat was climbing into his coat behind him.
      - >-
        You ask how the aunt's hip is getting on, only because she showed you her hospital letter,
        which was in English.
      - >-
        You mention that you have a novel in {language} by your bed, only because your teacher was
        clearing a shelf and gave everyone one.
    belief: You have a suspicion that {target} follows hardly anything your family says.

scenes:
  - setting: >-
      {target} and {user} are laying the table, and hunting for the good plates and a third chair,
      while {mother} cooks.
    present: [target, user]
    turns: 6
  - setting: >-
      Over {dish}, {mother} presses second helpings on them and wants advice on what to grow on her
      balcony.
    present: [mother, target, user]
    turns: 6
  - setting: >-
      On the train home, {user} and {target} sort through a bag of leftovers and plan the week's
      meals.
    present: [user, target]
    turns: 6
