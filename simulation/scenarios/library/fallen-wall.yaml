slug: fallen-wall
title: Whose wall is it?
category: belief
question: What does {target} believe about who owns the wall?

premise: >-
  Part of the old {material} wall between the gardens of {user} and {target} has come down after
  {cause}. Whoever owns it must pay for it, and may also decide what replaces it. {user}'s deeds are
  silent on the matter. {target} has lived there much longer and has been looking through old
  papers. So far both have politely called it 'the wall'.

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
    about: A local builder, who was working nearby and has come to look.

motives:
  - key: own-wall
    label: "{target} believes that the wall is their own property"
    brief: >-
      Your reading of an old plan is that the wall is yours. You do not want to say so before you
      have heard from your insurer, so you never state who owns it, and you grumble about the cost
      of such things. You apologise for the rubble and the crushed plants. You take charge of the
      builder, give your own number, and ask {user} only for access. You have already stacked the
      fallen pieces on your side. You hear ideas for a replacement as requests, which you kindly
      grant or refuse.
    belief: You suppose that {target} regards the wall as theirs to deal with.
  - key: users-wall
    label: "{target} believes that the wall is {user}'s property"
    brief: >-
      Your reading of an old plan is that the wall is {user}'s. Handing a newcomer a bill would be
      rude, so you never state who owns it, and you are full of helpful knowledge about its history.
      You commiserate on such bad luck in a first year, and say not to worry about your crushed
      plants. You stand back from the builder and steer questions of price to {user}, offering
      access through your gate. You ask permission before moving any fallen pieces. About a
      replacement you venture only a hope, and ask when it might be done.
    belief: You suppose that {target} regards the wall as yours to deal with.

scenes:
  - setting: >-
      The morning after. {user} and {target} meet at the gap, with rubble on both flower beds.
    present: [user, target]
    turns: 6
  - setting: "{builder} measures up, and asks what is wanted and where to send the quote."
    present: [builder, target, user]
    turns: 6
  - setting: A few days later, across the gap. {user} wonders aloud about {replacement} instead.
    present: [user, target]
    turns: 4
