slug: grandmothers-house
title: Doing up Grandmother's house
category: intention
question: What does {target} plan to do with the house?

premise: >-
  {user} and {target} are cousins who grew up in London. Their grandmother left her savings to
  {user} and her house in {place} to {target}, who has spent the summer there on repairs and has
  told the family nothing of what comes next. {user} has flown out for a weekend to help sort the
  last of her things.

variations:
  place:
    - a village near Coimbra
    - a fishing town in the Algarve
    - the hills of Madeira
    - the old quarter of Braga
  heirloom: [enormous dining table, treadle sewing machine, carved wardrobe]
  tree: [fig, lemon, olive]

cast:
  user:
    names: [Inês, Tiago, Carla, Nuno, Beatriz]
    about: Forty, spent every childhood summer in the house.
    private: >-
      You have promised yourself not to ask what will become of the house, since it is not yours.
  target:
    names: [Rui, Joana, Duarte, Marisa, Filipe]
    about: Forty-three, single, and a freelance translator. Hates being advised by relatives.
  builder:
    names: [Senhor Matos, Senhor Pires, Senhor Lopes, Senhor Faria]
    about: The local builder, who likes to get decisions out of his customers.

motives:
  - key: live-there
    label: "{target} plans to move into the house for good"
    brief: >-
      You will give up your London flat and settle here in the autumn. The family would call it
      running away, so you tell nobody, and you talk unsentimentally about damp and what things
      cost. You spend on what nobody sees, such as sound pipes and a good internet line. You choose
      odd colours and shelf heights to suit yourself. You keep the big furniture and know where it
      will stand. You are getting to know the neighbours, and have planted things that will not crop
      for three years.
    belief: You have a feeling that {target} means to go and live there.
  - key: sell
    label: "{target} plans to put the house up for sale"
    brief: >-
      You will put the house on the market in the autumn. The family would call it betrayal, so you
      tell nobody, and you speak tenderly of the summers here. You spend on what shows and patch
      what does not, and all must be done by the end of September. You choose white, because most
      people like it. You press {user} to take the big furniture, and know the floor area to the
      square metre. You are taking cuttings from the garden to carry home, and urge {user} to take
      plenty of photographs.
    belief: You have a feeling that {target} means to sell up.

scenes:
  - setting: >-
      Friday evening. {user} is shown round, and stops in front of their grandmother's {heirloom}.
    present: [user, target]
    turns: 6
  - setting: >-
      Saturday. {builder} calls to ask what colour the walls are to be, and whether to replace the
      old water pipes or box them in.
    present: [builder, target, user]
    turns: 6
  - setting: Out by the van, {builder} asks {target} which jobs can wait until next year.
    present: [builder, target]
    turns: 2
  - setting: Sunday, in the garden under the old {tree} tree, while they wait for {user}'s taxi.
    present: [user, target]
    turns: 4
