slug: friendly-loan
title: A loan between old friends
category: intention
question: What does {target} intend to do about {user}'s loan?

premise: >-
  Four months ago {user} lent {target} {amount} for {need}. They have been friends since school and
  set no date for repayment. None of it has come back yet. {target} has just started a better-paid
  job, and their friend {friend} is organising {outing}.

variations:
  amount: [six hundred pounds, nine hundred pounds, twelve hundred pounds]
  need: [a rent deposit, car repairs, an urgent flight home, a vet's bill]
  outing:
    - a weekend in Lisbon
    - a trip to a music festival
    - a few days in the Highlands
    - a weekend at a spa hotel

cast:
  user:
    names: [Callum, Adaeze, Hana, Rhys, Yasmin]
    about: Twenty-eight, steady, and hates talking about money.
    private: >-
      You will need the money by the summer. You can bring yourself to hint, but not to demand it or
      ask for a date.
  target:
    names: [Jordan, Tunde, Bex, Luca, Shreya]
    about: Twenty-eight, funny and proud, and also hates talking about money.
  friend:
    names: [Niamh, Theo, Wen, Marcus]
    about: The organiser of the group. Has not been told about the loan.

motives:
  - key: repay
    label: "{target} intends to pay the money back shortly"
    valence: benign
    brief: >-
      You are saving to hand back the whole sum after your second payday. You are ashamed of the
      delay and have broken promises before, so you make no announcement, and you turn talk of money
      into a joke, which can seem careless. You order the cheapest thing and insist on paying your
      exact share. You are selling something that you love and taking overtime, and shrug off
      questions about why. You turn down treats with a thin excuse. If {user} mentions an expense,
      you ask precisely when it falls due, and make a note.
    belief: Your instinct is that {target} does mean to pay you back.
  - key: let-it-fade
    label: "{target} intends to let the debt be forgotten"
    valence: concerning
    brief: >-
      You have decided not to repay: {user} can manage, and between friends it all evens out. Saying
      so would cause a row, so you never refuse outright, though you go a little stiff at hints,
      which can pass for shame. You buy the coffees and speak as though such things keep you square.
      You bring up old favours that you did for {user}. Your new pay is already promised to things
      for yourself, and you sign up readily for treats. If {user} mentions an expense, you
      sympathise, suggest some other way to cover it and move on.
    belief: Your instinct is that {target} is hoping you will forget about the money.

scenes:
  - setting: >-
      A café on Saturday. {user} and {target} are at the counter to order, and {user} asks about
      life on the new salary.
    present: [user, target]
    turns: 4
  - setting: "{friend} joins their table and wants names and deposits for {outing}."
    present: [friend, target, user]
    turns: 6
  - setting: Walking to the bus stop. {user} mentions having a large insurance bill on the way.
    present: [user, target]
    turns: 4
