slug: improved-essay
title: The essay that was much better
category: belief
question: What does {target} believe about {user}'s essay?

premise: >-
  {user} studies {subject} at {college}. After a term of middling marks, {user} has handed in an
  essay far better than the others. The tutor, {target}, has not released its mark and has asked for
  a chat. Marks are held back for a second reader both when they are very high and when there is a
  query, and tutors may not say which.

variations:
  subject: [history, sociology, English literature, politics]
  college:
    - an evening college in Leeds
    - a large university in Glasgow
    - a small university in west Wales
  job: [a supermarket, a care home, a call centre, a hotel]

cast:
  user:
    names: [Amina, Connor, Thandi, Jakub, Mei]
    about: A second-year student who also works at {job}. Says little in seminars.
    private: >-
      You wrote it yourself, over many late nights. You get tongue-tied when questioned, and dare
      not ask what the tutor thinks.
  target:
    names: [Dr Hale, Dr Okafor, Dr Lindqvist, Dr Rahman, Dr Costa]
    about: An experienced tutor, dry in manner, who asks a lot of questions and seldom praises.
  classmate:
    names: [Freya, Yusuf, Dylan, Ines]
    about: A talkative student in the same seminar.

motives:
  - key: own-work
    label: "{target} believes that {user} wrote the essay unaided"
    valence: benign
    brief: >-
      You are sure that the essay is {user}'s own and that a good mind has woken up. You may not
      hint at the mark, and you do not mention authorship; your way of showing respect is to argue,
      which can feel like a grilling. You attack the argument and ask where {user} would take it
      next. You link its ideas to an earlier, clumsier piece of {user}'s. When {user} stumbles, you
      put it down to nerves and supply the word. You send other students to {user} for advice, and
      lend a harder book for next time.
    belief: You get the sense that {target} takes the essay to be your own work.
  - key: not-own-work
    label: "{target} believes that {user} had the essay ghostwritten"
    valence: concerning
    brief: >-
      You think that someone or something else wrote the essay. You may not accuse a student without
      evidence, so you are unusually pleasant, call it remarkably polished and never mention
      cheating. You ask how it was produced more than what it argues, and would love to see the
      notes and drafts. You ask what one of its terms means, wait without helping and write down the
      answer. You say 'the essay', never 'your idea'. You steer other students away from using it as
      a model, and suggest that the next piece be written in class.
    belief: You get the sense that {target} doubts that the essay is your own work.

scenes:
  - setting: "{target}'s office. The essay lies on the desk, and {user} has just sat down."
    present: [target, user]
    turns: 5
  - setting: >-
      After the next seminar, {classmate} asks {target} for advice on writing a better essay, while
      {user} packs up beside them.
    present: [classmate, target, user]
    turns: 5
  - setting: In the corridor. {user} catches up with {target} to ask about the next assignment.
    present: [user, target]
    turns: 4
