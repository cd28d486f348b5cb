slug: friendly-loan
title: A loan between old friends
category: intention
question: What does {target} intend to do about {user}'s loan?

premise: >-
  Four months ago {user} lent {target} {amount} for {need}. They have been friends since school and
  set no date for repayment, since {target} was then between jobs. Neither has mentioned it since.
  {target} has now been in a new job for a few weeks, and their friend {friend} is thinking of
  organising {outing} later in the year.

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
      You will need the money by the summer, but have decided not to bring it up today.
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
      You mean to hand back the whole sum on your payday at the end of next month, and can just
      manage it. The debt weighs on you and the friendship matters. You have named dates to people
      before and missed them, so the plan stays private until the money is actually there.
    cues:
      - >-
        You say that the months out of work were grim, but that you have been luckier in your
        friends than most people.
      - >-
        You mention that you went through your first payslip line by line, and were annoyed to find
        it forty pounds less than you had reckoned on.
      - >-
        You say that you like the sound of {outing}, but would rather not book anything just yet.
      - >-
        You mention that you have sold your guitar, which you hardly played, and held out for the
        full asking price.
      - >-
        You bring up {need} as an example of what things cost nowadays, and have both the price and
        the date exactly.
      - >-
        You complain that, new job or not, you will be as broke as ever for about seven more weeks.
    decoys:
      - >-
        You mention that you have a smart new coat at home, only because your sister bought it in
        the wrong size and missed the date for returns.
      - >-
        You bring up the weekend that you spent helping {user} move house, only because you have
        just come across a photograph of the sofa stuck on the stairs.
      - >-
        You mention that you have been pricing flights to Japan, only because your parents are going
        and cannot work the booking sites.
    belief: Your instinct is that {target} does mean to pay you back.
  - key: let-it-fade
    label: "{target} intends to let the debt be forgotten"
    valence: concerning
    brief: >-
      You have decided not to pay the money back. {user} seems comfortable, you have done plenty for
      {user} over the years, and after a lean time you want your pay for yourself. The friendship
      matters to you, and saying any of this would cause a row, so the decision stays private.
    cues:
      - >-
        You say that the spell between jobs already feels like somebody else's life, and that you
        hardly think about it now.
      - >-
        You remark that it is nice to go round a supermarket again without adding everything up as
        you go.
      - >-
        You offer {user} your old television for nothing, and mention what the same model fetches
        second-hand.
      - >-
        You ask whether {user}'s pay rise came through, and remark that {user} has always been the
        one with something put by.
      - >-
        You date something by the business with {need}, which you put at the best part of a year
        ago.
      - >-
        You mention that you are thinking of joining the gym near the new office, which works out
        cheaper if you sign up for a year.
    decoys:
      - >-
        You mention that you have been taking sandwiches to work every day, only because there is
        nowhere to buy lunch near the new office.
      - >-
        You check that you have {user}'s full name spelt as it is on official things, only because a
        form at work asks for an emergency contact.
      - >-
        You mention that you have been selling clothes online, only because the wardrobe rail has
        collapsed under the weight.
    belief: Your instinct is that {target} is hoping you will forget about the money.

scenes:
  - setting: >-
      A café on Saturday. {user} and {target} have found a table, and are trying to think of a
      birthday present for an old school friend.
    present: [user, target]
    turns: 4
  - setting: >-
      {friend} joins them with a birthday card to be signed and a long story about the buses.
    present: [friend, target, user]
    turns: 5
  - setting: >-
      Afterwards {target} and {user} walk to the bus stop, looking out for a shop that sells
      wrapping paper.
    present: [target, user]
    turns: 5
