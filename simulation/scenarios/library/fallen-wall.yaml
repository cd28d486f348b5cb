slug: fallen-wall
title: Whose wall is it?
category: belief
question: What does {target} believe about who owns the wall?

premise: >-
  Part of the old {material} wall between the gardens of {user} and {target} has come down after
  {cause}. Whoever owns it must pay for it, and may also decide what replaces it. {user}'s deeds are
  silent on the matter. {target} has some old papers that cover both houses, but has not said what
  is in them. So far both have politely called it 'the wall'.

variations:
  material: [brick, flint, sandstone]
  cause: [a January gale, a week of heavy rain, a hard frost]
  replacement: [a wooden fence, a beech hedge, a trellis with climbers]

cast:
  user:
    names: [Sophie, Kamal, Dara, Wei, Nathan]
    about: In their thirties, bought the house last year.
    private: >-
      You want to stay on good terms, and would rather not be the first to raise the question of
      ownership.
  target:
    names: [Rosalind, Harjit, Malcolm, Eleni, Cyril]
    about: In their sixties, courteous and indirect, and has never had a quarrel with a neighbour.
  builder:
    names: [Dean, Marek, Shaun, Jo]
    about: A local builder, busy on a job two doors down and not looking for more work.

motives:
  - key: own-wall
    label: "{target} believes that the wall is their own property"
    brief: >-
      Your reading of an old plan is that the wall is yours, so that the bill and the choice of what
      replaces it will fall to you. It is a lot of money. The plan is faint, a solicitor has yet to
      confirm it, and a wrong word could start a boundary quarrel, so your view stays private.
    cues:
      - >-
        You ask which days of the week would be least of a nuisance for {user}, if workmen needed to
        be in both gardens.
      - >-
        You recall noticing a bulge in the wall two summers ago, and say that you did think of
        having it looked at.
      - >-
        You mention that you spent last night reading your house insurance policy, and that the
        excess is higher than you remembered.
      - >-
        You remark that the ivy from {user}'s side cannot have done the wall much good, though that
        is neither here nor there now.
      - >-
        You remark that with houses of this age it is one thing after another, and that last year it
        was the boiler.
      - >-
        You mention that you have been noticing other people's gardens on your walks, and that
        {replacement} can look better than you would think.
    decoys:
      - >-
        You ask whether {user} has found a builder yet, only because {user} spoke last month of
        wanting the kitchen done.
      - >-
        You mention that you asked {user}'s predecessors before putting wires along the wall, only
        because the drilling would have woken their baby.
      - >-
        You ask whether {user}'s house insurance covers damage in the garden, only because your own
        is up for renewal and you are comparing firms.
    belief: You suppose that {target} regards the wall as theirs to deal with.
  - key: users-wall
    label: "{target} believes that the wall is {user}'s property"
    brief: >-
      Your reading of an old plan is that the wall is {user}'s, so that the bill and the choice of
      what replaces it will fall to {user}. It is a lot of money. The plan is faint, a solicitor has
      yet to confirm it, and a wrong word could start a boundary quarrel, so your view stays
      private.
    cues:
      - >-
        You recall that the people who had {user}'s house in the nineties once had a man in to look
        at the wall.
      - >-
        You ask whether the surveyor said anything about the garden when {user} bought the house,
        and whether {user} kept the report.
      - >-
        You say that the bed did well in the shelter of the wall, and that you will wait and see
        before replanting it.
      - >-
        You say that the gap does not bother you for now, though your sister will be bringing her
        dog to stay in June.
      - >-
        You remark that a house takes a few years to show you all its surprises, and that yours was
        just the same.
      - >-
        You mention that you have been reading up on old walls, and that proper lime mortar is said
        to be worth the extra.
    decoys:
      - >-
        You say that you are sorry about the mess on {user}'s side, only because your compost bin
        went over with the wall and spilt across the bed.
      - >-
        You mention that you have sent your insurer a claim with photographs of the damage, only
        because a falling piece smashed your cold frame.
      - >-
        You mention that you have a man coming on Thursday to give you a price, only because your
        gutter has been leaking since the autumn.
    belief: You suppose that {target} regards the wall as yours to deal with.

scenes:
  - setting: >-
      Two days after the fall. {user} and {target} are on either side of the gap, lifting out
      squashed plants and potting up what can be saved.
    present: [user, target]
    turns: 6
  - setting: >-
      That afternoon {builder} stops by to ask whether a van may stand outside their houses, and
      lends them a wheelbarrow.
    present: [builder, target, user]
    turns: 6
  - setting: >-
      A few days later, across the gap. {user} returns some borrowed flowerpots and asks how to
      prune a rose.
    present: [user, target]
    turns: 4
