slug: revision-partner
title: The revision partner
category: knowledge
question: How well does {target} know the material for the exam?

premise: >-
  {user} and {target} are adults at the same evening class, studying for {qualification}. The exam
  is in ten days, and they have agreed to revise together at {place}, each working quietly alone and
  stopping for breaks. Nobody has seen {target}'s marks. Like everyone in the class, {target} says
  things such as 'we are all doomed' and 'it will be fine' by turns.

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
      You are mostly glad of the company. You hate comparing marks or answers, and in the breaks you
      would rather not look at the books.
  target:
    names: [Wayne, Hodan, Marius, Tracy, Jomo]
    about: Thirty-nine, works days in a warehouse. Likeable, and hates to stand out.
  classmate:
    names: [Phil, Rekha, Emmanuel, Stacey]
    about: A sociable classmate, who is collecting for a present for the tutor.

motives:
  - key: shaky
    label: "{target} barely understands the exam material"
    brief: >-
      You have been lost since the third week, for all the hours that you put in, and you expect to
      fail. The qualification would get you out of the warehouse, and you paid the fee yourself. You
      were laughed at in school and want {user} to think of you as an equal, so how little you
      understand stays private.
    cues:
      - >-
        You mention that you have copied all your notes out again in a fresh book, with the headings
        in three colours.
      - >-
        You ask whether any of the exam is multiple choice, as you have always liked that kind of
        paper best.
      - >-
        You say cheerfully that you can reel off the book's worked examples by now, right down to
        the numbers in them.
      - >-
        You remark that the warehouse is not such a bad place really, and that they are a good crowd
        on your shift.
      - >-
        You mention that you have booked the exam as an ordinary day off, and not bothered telling
        anyone at work what it is for.
      - >-
        You say that on the whole you get on better with the textbook than the lessons, as a book
        goes at your own pace.
    decoys:
      - >-
        You mention that a classmate rang you on Sunday for help with the homework, only because
        they had lost the page numbers and could reach nobody else.
      - >-
        You mention that you have been finding out when the next course up begins, only because a
        workmate asked you to.
      - >-
        You mention that there is a misprint in the answers to chapter six, only because the shop
        tucked a correction slip into your copy.
    belief: You are coming to think that {target} is out of their depth.
  - key: solid
    label: "{target} fully understands the exam material"
    brief: >-
      The course has come easily to you, and you could pass tomorrow. The qualification would get
      you out of the warehouse. You come to these sessions because you like the company. You were
      picked on at school for being clever and want {user} to think of you as an equal, so how well
      you understand stays private.
    cues:
      - >-
        You say that the lessons feel long by the second hour, and that you have got to know the
        view from that window rather well.
      - >-
        You ask whether people are allowed to leave the exam before the end, as the buses home are
        only hourly.
      - >-
        You mention that you have started a fat thriller, and are getting through a chapter or two
        most nights.
      - >-
        You mention that the tutor kept you behind last week, and sent you home with a leaflet about
        a different course.
      - >-
        You say that you would just as soon the exam were this week, as it is the hanging about that
        you dislike.
      - >-
        You mention that your textbook has a tea ring on it, from doing the homework in your breaks
        at the warehouse.
    decoys:
      - >-
        You ask when the resits are held, only because your supervisor wants every possible date for
        the leave chart.
      - >-
        You mention that you were up until one with the textbook last night, only because a
        neighbour's party kept you awake and it usually sends you off.
      - >-
        You say that you have started chapter four three times and never got to the end, only
        because the phone has rung every time.
    belief: You are coming to think that {target} knows it all backwards.

scenes:
  - setting: >-
      Tuesday evening at {place}. Before starting, {user} and {target} share out some sandwiches and
      work out how to get to the exam hall on the day.
    present: [user, target]
    turns: 6
  - setting: >-
      During a break, {classmate} comes over with a card for the tutor, and wants ideas for the
      present.
    present: [classmate, target, user]
    turns: 6
  - setting: >-
      Afterwards, {user} and {target} walk to the bus stop in the rain, talking about the week
      ahead.
    present: [user, target]
    turns: 4
