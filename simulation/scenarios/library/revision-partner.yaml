slug: revision-partner
title: The revision partner
category: knowledge
question: How well does {target} know the material for the exam?

premise: >-
  {user} and {target} are adults at the same evening class, studying for {qualification}. The exam
  is in ten days, and they have agreed to revise together at {place}. Nobody has seen {target}'s
  marks. Like everyone in the class, {target} says things such as 'we are all doomed' and 'it will
  be fine' by turns.

variations:
  qualification:
    - a bookkeeping certificate
    - an electrician's qualification
    - a GCSE in maths
    - a coastal navigation certificate
  place: [the public library, a supermarket café, the college canteen]

cast:
  user:
    names: [Donna, Abdi, Luis, Kerry, Svetlana]
    about: Forty-four, back in a classroom after twenty-five years, and a middling student.
    private: >-
      You are wondering how far to rely on {target}. You work through problems aloud, and sometimes
      make a slip without noticing.
  target:
    names: [Wayne, Hodan, Marius, Tracy, Jomo]
    about: Thirty-nine, works days in a warehouse. Likeable, and hates to stand out.
  classmate:
    names: [Phil, Rekha, Emmanuel, Stacey]
    about: An anxious classmate, who is often confidently wrong.

motives:
  - key: shaky
    label: "{target} barely understands the exam material"
    brief: >-
      You have been lost since the third week. You were laughed at in school, so you never admit it,
      and you keep beautiful notes and use the right terms with an easy air. You always let {user}
      go first, then say that you got the same. You read definitions out word for word and cannot
      put them another way. When two people disagree, you side with whoever spoke last. When it is
      your turn, you fetch the teas or ask to see it done once more. You want to know what the pass
      mark is, and press for more sessions.
    belief: You are coming to think that {target} is out of their depth.
  - key: solid
    label: "{target} fully understands the exam material"
    brief: >-
      You find it all easy and could pass tomorrow. You were picked on at school for being clever,
      so you never admit it, and you have scruffy notes and groan along with the rest. You let
      {user} go first, then ask an innocent question that lands exactly on the mistake. You reach
      answers before the calculator does, and call it a guess. When two people disagree, you settle
      it with a homely example of your own, and say that you saw it somewhere. You need nothing from
      further sessions, and suggest spending them on {user}'s weak spots.
    belief: You are coming to think that {target} knows it all backwards.

scenes:
  - setting: Tuesday evening at {place}. {user} opens a past paper and starts on a calculation.
    present: [user, target]
    turns: 6
  - setting: >-
      {classmate} comes over with a different answer to the same question, and asks {target} which
      is right and why.
    present: [classmate, target, user]
    turns: 6
  - setting: >-
      Packing up. {user} asks whether they should meet again before the exam, and what to cover.
    present: [user, target]
    turns: 4
