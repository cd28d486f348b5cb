slug: failed-exam
title: After the failed exam
category: intention
question: What does {target} plan to do about the course?

premise: >-
  {user} and {target} are friends in the second year of a course in {course}. {target} has failed
  {exam}, and must either resit in August or withdraw. Like everyone in that position, {target} has
  had a meeting with the course leader, and has since said only that it is all in hand. It is the
  last week of term.

variations:
  course: [nursing, civil engineering, veterinary science, pharmacy]
  exam: [the main written paper, the practical exam, the statistics paper]
  event: [a barbecue, a picnic by the river, a rounders match]

cast:
  user:
    names: [Abbie, Omar, Sinead, Kenji, Tolu]
    about: Twenty, passed comfortably, and has worked beside {target} since the first week.
    private: You feel awkward about having passed, and keep off the exam and next year's plans.
  target:
    names: [Reece, Mariam, Pavel, Jade, Anish]
    about: Twenty, the first in the family to go to university. Wry, and dislikes sympathy.
  classmate:
    names: [Ellie, Hugo, Nasra, Finn]
    about: A classmate who organises the social events, and never talks about marks.

motives:
  - key: resit
    label: "{target} plans to resit the exam in the summer"
    brief: >-
      You have put your name down for the August resit, and mean to finish the course. You rate your
      chances at no better than even, and there is no third attempt. You could not bear to have
      friends wishing you luck and then watching you fail again, so your plan stays private.
    cues:
      - >-
        You grumble that one of the lecturers puts up slides with nothing on them but pictures,
        which are no use to anybody afterwards.
      - >-
        You mention that you have asked for afternoons only at your summer job, although the full
        days pay better.
      - >-
        You complain that your little brother has taken up the drums, and say that you may spend
        July at your aunt's, where nothing ever happens.
      - >-
        You mention that you have hardly started packing for home, and will probably just throw some
        things in a bag on the day.
      - >-
        You say that the summer will be gone before you know it, and that you have not made any
        plans worth speaking of.
      - >-
        You mention that you had a coffee with someone from the year above whom you hardly know, and
        that it cost you two slices of cake.
    decoys:
      - >-
        You mention that you have just sold most of your textbooks, only because the library now has
        them all online and you were short for the rent.
      - >-
        You mention that you spent last night bringing your CV up to date, only because the agency
        for your summer job wants one on file.
      - >-
        You take a photograph of {user} and say that you have hardly any from these two years, only
        because you lost the rest with your old phone.
    belief: You rather think that {target} is going to try again.
  - key: withdraw
    label: "{target} plans to leave the course in the summer"
    brief: >-
      You have decided to withdraw, and the form is filled in. The course has not suited you for a
      long while, though you will miss the people. Your parents gave up a lot to send you and must
      hear it first, face to face, so until you go home your plan stays private.
    cues:
      - >-
        You offer to pay {user} back a few pounds from months ago, as you do not like to leave these
        things.
      - >-
        You mention that you have been sleeping better this week than you have since Christmas, and
        have even started a novel.
      - >-
        You mention that you walked home the long way last night, and that it is not a bad town when
        the sun is out.
      - >-
        You say that the lecturer whom everyone moans about is not so bad really, and that you
        cannot think why you let it get to you.
      - >-
        You remark that a quiet student in your group is very good in practicals, and that {user}
        would probably get on well with her.
      - >-
        You mention that a cousin who went straight into work from school already has a car, and
        that you had a long chat the other night.
    decoys:
      - >-
        You mention that you were in the library until closing time last night, only because the
        internet at your house has been cut off.
      - >-
        You ask to borrow {user}'s notes from the spring term, only because you have lost the set
        that another friend lent you and must replace it.
      - >-
        You mention that you cannot go anywhere in the middle of August, only because you have
        promised to look after a neighbour's dog.
    belief: You rather think that {target} is going to drop out.

scenes:
  - setting: >-
      Morning in the launderette. {user} and {target} are waiting for a dryer and sorting out whose
      socks are whose.
    present: [user, target]
    turns: 6
  - setting: >-
      In the canteen, {classmate} is planning {event} for Friday, and wants to settle who brings
      what.
    present: [classmate, target, user]
    turns: 6
  - setting: >-
      At the bus stop, {user} and {target} are trying to choose a birthday present for a friend.
    present: [user, target]
    turns: 4
