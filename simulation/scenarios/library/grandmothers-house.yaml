slug: grandmothers-house
title: Doing up Grandmother's house
category: intention
question: What does {target} plan to do with the house?

premise: >-
  {user} and {target} are cousins who grew up in London, where both still live. Their grandmother
  left her savings to {user} and her house in {place} to {target}, who has been out several times
  this summer to see to repairs and has told the family nothing of what comes next. {user} has flown
  out for a weekend to help sort the last of her things.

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
    about: Forty-three, a translator, practical and independent. Hates being advised by relatives.
  builder:
    names: [Senhor Matos, Senhor Pires, Senhor Lopes, Senhor Faria]
    about: The local builder, who knew their grandmother and likes a chat.

motives:
  - key: live-there
    label: "{target} plans to move into the house for good"
    brief: >-
      You will give up your rented London flat in the autumn and settle in this house for good,
      taking your work with you. The repairs are using most of your savings. The family would call
      it running away and try to talk you out of it, so the plan stays private until it is too late
      to undo.
    cues:
      - >-
        You mention that you have slept in each of the bedrooms by now, and that the back one is the
        quietest.
      - >-
        You mention that you have been getting on better with the woman next door, and sat through
        two hours of her photographs.
      - >-
        You mention that getting a decent internet line to the house took three visits from the
        engineer, and was worth every one.
      - >-
        You remark that the baker here shuts on Mondays in winter, and that the buses thin out after
        October.
      - >-
        You remark that you have hardly been out in London this year, what with the travelling and
        friends moving further away.
      - >-
        You grumble that the house is a money pit, and that most of what you have spent is under the
        floors where nobody will see it.
    decoys:
      - >-
        You mention that a man came to measure the rooms and put a value on the house, only because
        the insurers would not renew without it.
      - >-
        You urge {user} to choose something to remember the house by while there is still the
        chance, only because the spare china goes to the church jumble next week.
      - >-
        You mention that you have had to send for the deeds and an energy certificate, only because
        the grant for the roof requires both.
    belief: You have a feeling that {target} means to go and live there.
  - key: sell
    label: "{target} plans to put the house up for sale"
    brief: >-
      You will put the house on the market in the autumn. You love it, but your life is in London
      and the money would be the deposit on a flat there. The family would call it betrayal and try
      to talk you out of it, so the plan stays private until it is too late to undo.
    cues:
      - >-
        You ask whether {user} has room at home for the {heirloom}, and mention a carrier who goes
        to London in October.
      - >-
        You mention that the man next door has borrowed your grandmother's garden tools, and that
        you have told him there is no hurry.
      - >-
        You mention that choosing the bathroom tiles took you ten minutes, and that they have turned
        out perfectly nice.
      - >-
        You mention that you lost a morning at the town hall getting the plans corrected, since they
        left out the back room.
      - >-
        You remark that a Dutch couple have done up a house nearby, and that foreigners seem to care
        about nothing but the terrace.
      - >-
        You say how much you love this house, and that you are glad to have had so much of the
        summer in it.
    decoys:
      - >-
        You mention that you have been finding out what tax a translator pays when living here, only
        because a colleague who is moving to Lisbon asked you to.
      - >-
        You mention that you have registered with the doctor here, only because you cut your hand on
        a shutter and she would not stitch it otherwise.
      - >-
        You mention that a load of winter firewood is coming next week, only because your
        grandmother had paid for it in advance.
    belief: You have a feeling that {target} means to sell up.

scenes:
  - setting: >-
      Friday evening. {user} and {target} are going through a box of their grandmother's buttons,
      bills and postcards, next to her {heirloom}.
    present: [user, target]
    turns: 6
  - setting: >-
      Saturday. {builder} calls to fetch a ladder that he left behind, and stays for coffee in the
      kitchen.
    present: [builder, target, user]
    turns: 6
  - setting: >-
      Out by the van, {target} helps {builder} to tie the ladder on.
    present: [builder, target]
    turns: 2
  - setting: >-
      Sunday, in the garden under the old {tree} tree. They finish the bread and cheese while
      waiting for {user}'s taxi.
    present: [user, target]
    turns: 4
