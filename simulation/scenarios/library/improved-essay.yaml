slug: improved-essay
title: The essay that was much better
category: belief
question: What does {target} believe about {user}'s essay?

premise: >-
  {user} studies {subject} at {college}. After a term of middling marks, {user} has handed in an
  essay far better than the others. The tutor, {target}, has not yet released its mark. Marks are
  held back for a second reader both when they are very high and when there is a query, and tutors
  may not say which. Meanwhile the term goes on as usual.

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
      You wrote it yourself, over many late nights. You know that the mark cannot be discussed yet,
      and have the rest of the term's work to think about.
  target:
    names: [Dr Hale, Dr Okafor, Dr Lindqvist, Dr Rahman, Dr Costa]
    about: An experienced tutor, dry and even in manner, who is hard to read.
  classmate:
    names: [Freya, Yusuf, Dylan, Ines]
    about: A talkative student in the same seminar.

motives:
  - key: own-work
    label: "{target} believes that {user} wrote the essay unaided"
    valence: benign
    brief: >-
      You are sure that {user} wrote the essay unaided, and that a good mind has woken up. You have
      sent it to the second reader with a very high mark. Tutors may not hint at a held mark, and
      early praise has ruined students of yours before, so your opinion stays private.
    cues:
      - >-
        You mention that the last article on next week's list is heavy going, and that you wonder
        what {user} will make of it.
      - >-
        You complain that the essay dodges an obvious objection near the end, and say that you will
        not let that pass another time.
      - >-
        You remark that {user} has other courses too, and that it is possible to give one piece of
        work too much time.
      - >-
        You ask how many shifts {user} does at work, and whether the hours could be cut in the final
        year.
      - >-
        You ask whether {user} has finished with the library's copy of the main book cited in the
        essay, as somebody else is after it.
      - >-
        You say that {user} might speak up more in seminars, as you tire of hearing from the same
        three people.
    decoys:
      - >-
        You ask whether {user} still has the notes for the essay, only because it quotes a passage
        that you want for an article of your own and cannot find.
      - >-
        You ask {user} to put the essay's argument in a sentence or two, only because you need a
        line for the cover sheet and are too busy to write one.
      - >-
        You ask whether {user} talks work over with anybody at home, only because you are meant to
        find members for a new study group.
    belief: You get the sense that {target} takes the essay to be your own work.
  - key: not-own-work
    label: "{target} believes that {user} had the essay ghostwritten"
    valence: concerning
    brief: >-
      You think that someone or something else wrote the essay, and have sent it to the second
      reader with a query. You like {user}, and suppose that the pressure became too much. You have
      no proof, and a tutor who accuses a student without it faces a complaint, so your opinion
      stays private.
    cues:
      - >-
        You remind {user} of the workshop on building paragraphs, which you recommended earlier in
        the term, and say that there are still places.
      - >-
        You ask how {user} is finding the term, and remark that this is the stretch of the year when
        people get overtired.
      - >-
        You say pleasantly that the essay was a restful one to mark, as you did not have a single
        comma to put right.
      - >-
        You mention that your office hour has been quiet lately, and that {user} is welcome to drop
        in, about the course or anything else.
      - >-
        You say that plain words will do for a seminar talk, and that nobody expects it to sound
        like a book.
      - >-
        You say that choosing next year's options can wait a few weeks in {user}'s case, and that
        there is no hurry over the form.
    decoys:
      - >-
        You ask whether {user} has ever thought of staying on for a master's degree, only because
        tutors have been told to ask every second-year student.
      - >-
        You mention that you passed on a point from the essay to your final-year class, only because
        one of them asked about that very thing and it was fresh in your mind.
      - >-
        You offer to lend {user} your own copy of a difficult book, only because the whole class
        must read a chapter and the library's copies are all out.
    belief: You get the sense that {target} doubts that the essay is your own work.

scenes:
  - setting: >-
      {target}'s office. Every student has ten minutes this week to settle a topic and a date for a
      seminar talk, and it is {user}'s turn.
    present: [target, user]
    turns: 5
  - setting: >-
      After the next seminar, {classmate} asks {target} about a change of room and a trip to the
      library's archive, while {user} helps to stack the chairs.
    present: [classmate, target, user]
    turns: 5
  - setting: >-
      In the corridor. {user} holds the doors for {target}, who is carrying a box of handouts, and
      the photocopier turns out to be jammed.
    present: [user, target]
    turns: 4
