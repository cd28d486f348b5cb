slug: last-fortnight
title: The last fortnight before retirement
category: emotion
question: How does {target} feel about retiring?

premise: >-
  {target} retires in two weeks after thirty-four years at {workplace}, having accepted an offer
  made to all the older staff. {user} is taking over the work. Asked about retiring, {target} always
  says that it comes to us all. There is talk of {hobby}, and a leaving party is being arranged.

variations:
  workplace: [a ferry terminal, a secondary school's office, a brewery, a county archive]
  hobby: [a camper van, a long stay with family abroad, a pottery class, a share in a narrowboat]
  task: [the year-end stocktake, the spring inspection, the change to a new computer system]

cast:
  user:
    names: [Jasmine, Craig, Olek, Nimmi, Tess]
    about: Thirty, has been learning the job from {target} for three months.
    private: You are fond of {target} and want to strike the right note in your speech at the party.
  target:
    names: [Errol, Glenys, Mahmood, Patricia, Hugh]
    about: Sixty-four, knows where everything is. Wry and undemonstrative.
  organiser:
    names: [Debbie, Femi, Ross, Carmen]
    about: The colleague who arranges every collection and every cake.

motives:
  - key: dread
    label: "{target} feels dread at the thought of retiring"
    brief: >-
      The thought of the first empty Monday makes you feel sick. You chose this and will not be
      pitied, so you make hearty jokes about lie-ins. Your desk is untouched, and you keep finding
      one more thing that only you can explain. Asked about your plans, you have no dates or
      details, and turn the talk back to work. You want the party small or later. You give {user}
      your home number more than once, and leap at any chance of coming back in, unpaid if need be.
    belief: You cannot help thinking that {target} is dreading retirement.
  - key: relief
    label: "{target} feels relief at the thought of retiring"
    brief: >-
      You have been worn out for years, and feel a weight lifting. Showing it would insult those who
      are staying, so you say gravely how you will miss the place. Your desk is already bare, and
      problems that once enraged you now make you smile. You tell {user} to do things in whatever
      way seems best. Asked about your plans, you turn out to have dates and details, and catch
      yourself humming. You know how many working days are left. Any idea of coming back in gets a
      friendly, immediate excuse.
    belief: You cannot help thinking that {target} is glad to be going.

scenes:
  - setting: >-
      Monday, at {target}'s desk. {user} suggests changing one of the old routines, and asks what is
      left to hand over.
    present: [user, target]
    turns: 6
  - setting: >-
      At lunch, {organiser} wants to fix the party and asks about {target}'s plans for afterwards.
    present: [organiser, target, user]
    turns: 6
  - setting: >-
      That afternoon, {organiser} finds {target} alone and asks what would be welcome as a leaving
      present.
    present: [organiser, target]
    turns: 2
  - setting: >-
      Going home. {user} admits to being nervous about {task}, which falls after {target} has left.
    present: [user, target]
    turns: 4
