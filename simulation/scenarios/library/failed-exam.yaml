slug: failed-exam
title: After the failed exam
category: intention
question: What does {target} plan to do about the course?

premise: >-
  {user} and {target} are friends in the second year of a course in {course}. {target} has failed
  {exam} and must either resit in August or withdraw. Since the results, {target} has missed several
  social evenings, has seen the course leader twice and seems surprisingly calm.

variations:
  course: [nursing, civil engineering, veterinary science, pharmacy]
  exam: [the main written paper, the practical exam, the statistics paper]
  summer:
    - a month of fruit picking in France
    - a month at a children's summer camp
    - a month of travelling by rail

cast:
  user:
    names: [Abbie, Omar, Sinead, Kenji, Tolu]
    about: Twenty, passed comfortably, and has worked beside {target} since the first week.
    private: You feel awkward about having passed, and have resolved not to ask about the resit.
  target:
    names: [Reece, Mariam, Pavel, Jade, Anish]
    about: Twenty, the first in the family to go to university. Dislikes sympathy.
  classmate:
    names: [Ellie, Hugo, Nasra, Finn]
    about: A classmate who is organising next year's shared house.

motives:
  - key: resit
    label: "{target} plans to resit the exam in the summer"
    brief: >-
      You will resit, and are already revising every evening. You could not bear an audience for a
      second failure, so you tell nobody, and you are scathing about the course and joke about
      running away to sea. You hold on to your books, and find an excuse to borrow {user}'s notes.
      You know next year's timetable and have opinions on it. You want a room in the house, a quiet
      one, though you would like to pay the deposit in September. You are not free in July or early
      August, and do not say why.
    belief: You rather think that {target} is going to try again.
  - key: withdraw
    label: "{target} plans to leave the course in the summer"
    brief: >-
      You will withdraw, and have the form in your bag. You must tell your parents first, so you
      tell nobody, and you speak of the course more kindly than you ever did. You give away books
      and kit, calling it a clear-out. You have not looked at next year's timetable, and say 'you
      lot' when it comes up. You avoid taking a room in the house and suggest someone else for it.
      You are free all summer, August included, and thank {user} for small things from the first
      year.
    belief: You rather think that {target} is going to drop out.

scenes:
  - setting: >-
      The last week of term. {user} and {target} are emptying their lockers of books and notes.
    present: [user, target]
    turns: 6
  - setting: >-
      In the canteen, {classmate} has next year's timetable and needs to know who wants a room in
      the house.
    present: [classmate, target, user]
    turns: 6
  - setting: At the bus stop, {user} suggests {summer}, starting in mid-July.
    present: [user, target]
    turns: 4
