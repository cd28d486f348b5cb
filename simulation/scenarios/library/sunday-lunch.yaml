slug: sunday-lunch
title: Lunch in another language
category: knowledge
question: How much of the family's language does {target} understand?

premise: >-
  {user} and {target} have been together for a year and speak English to each other. {user}'s family
  speak {language} at home. {target} has been taking lessons since the spring, but will not say how
  they are going and has never spoken a sentence of it in front of {user}. Today they are having
  lunch with {user}'s mother to mark {occasion}.

variations:
  language: [Greek, Romanian, Bulgarian, Russian]
  occasion: [her birthday, her retirement, her move to a new flat]
  request: [fetch a chair from the hall, open the window, bring the bread from the kitchen]

cast:
  user:
    names: [Irina, Alex, Marina, Stefan, Nina]
    about: Twenty-six, grew up in Britain with both languages.
    private: >-
      You have promised never to quiz {target} about the lessons, and you often forget to translate.
      When you speak {language}, give the words in English and say which language it is.
  target:
    names: [Jamie, Holly, Kofi, Beth, Rory]
    about: Twenty-seven, a perfectionist, who smiles and nods a good deal in company.
  mother:
    names: [Elena, Maria, Sofia, Tatiana]
    about: "{user}'s mother. Hospitable and outspoken, and prefers {language} to English."
    private: >-
      You slip into {language} for most remarks. When you do, give the words in English and say
      which language it is.

motives:
  - key: follows
    label: "{target} understands most of what the family says"
    brief: >-
      You follow nearly everything, but are ashamed of your accent and dread being made to perform.
      So you speak only English, never say how much you understand, and let people translate for
      you. Your reactions give you away: you smile or blush before the translation comes, and begin
      to do a thing that was asked for only in the other language. You go still when you are being
      discussed. Later you refer to a detail that nobody translated, as though it had been said in
      English.
    belief: You have a suspicion that {target} follows most of what your family says.
  - key: lost
    label: "{target} understands little of what the family says"
    brief: >-
      You know a few greetings and foods, and the rest is noise; treat whatever is said in that
      language as sounds that you cannot make out. After so many lessons you are ashamed, so you
      never say how little you understand, and you put on a knowing look. You laugh a moment after
      the others do, and nod brightly at a question or at sad news. You watch hands for clues, and
      pass the wrong thing. Later you fish for what was said by asking what {user} thought of it,
      and are surprised by a plan that was settled in front of you.
    belief: You have a suspicion that {target} follows hardly anything your family says.

scenes:
  - setting: >-
      They arrive. {mother} welcomes them in {language}, tells a quick joke against herself, and
      asks whether someone could {request}.
    present: [mother, target, user]
    turns: 6
  - setting: >-
      Over lunch, {mother} tells {user} in {language} that a neighbour is ill, gives her opinion of
      {target}, and proposes a day for their next visit.
    present: [mother, target, user]
    turns: 6
  - setting: On the train home, {user} and {target} talk over the afternoon.
    present: [user, target]
    turns: 6
