slug: next-allotment
title: The gardener on the next plot
category: desire
question: What does {target} want from {user}?

premise: >-
  {user} took on an allotment in the spring and has struggled with {trouble}. {target}, who has the
  next plot and lives in the same street, has lately been coming over on every visit with advice and
  gifts of {gift}. The committee reviews the plots next month. Holders may share work, or sign over
  ground to a neighbour.

variations:
  trouble: [bindweed, waterlogged soil, slugs and pigeons, a thicket of brambles]
  gift: [runner beans, seedlings, rhubarb, home-made chutney]
  job: [a bus driver, a nurse, a delivery rider, a teaching assistant]

cast:
  user:
    names: [Leah, Kofi, Marta, Idris, Chloe]
    about: In their thirties, works shifts as {job}, and is new to gardening.
    private: >-
      You like the plot more than its state suggests, and do not know what to make of all the
      attention.
  target:
    names: [Winston, Maureen, Desmond, Hyacinth, Stan]
    about: About seventy, lives alone, and has kept a full and tidy plot for twenty years.
  secretary:
    names: [Gillian, Farouk, Bernie, Colin]
    about: Secretary of the allotment committee. Likes rules and carries a clipboard.

motives:
  - key: ground
    label: "{target} wants to have some of {user}'s ground"
    valence: concerning
    brief: >-
      You have run out of room and want the sunny half of {user}'s plot. Angling for a neighbour's
      ground is frowned on, so you never ask for it, and your gifts and blunt advice pass for
      neighbourliness. You keep drifting to that half, pacing it and saying what would grow there.
      You remark that a whole plot is a lot for someone on shifts, and offer to work it while {user}
      is away. With the committee you mention the weeds and check the rules. You ask nothing about
      {user}'s life, and pass up invitations that are only social.
    belief: You have a hunch that {target} has an eye on your plot.
  - key: company
    label: "{target} wants to have some of {user}'s company"
    valence: benign
    brief: >-
      Whole days go by without a conversation, and {user}'s visits are the best of your week. You
      are too proud to admit it, so your excuse is always the plot, and you admire its soil and its
      sun. You ask when {user} will next be here, and suggest jobs that need two people; working
      there alone has no appeal. You have brought a second cup, remember small things about {user}'s
      life, and spin out goodbyes. With the committee you make the best of the plot, since you dread
      {user} giving up. You accept any invitation at once.
    belief: You have a hunch that {target} just likes having you to talk to.

scenes:
  - setting: >-
      Saturday morning. {user} is digging when {target} comes over, and mentions having extra shifts
      for the next fortnight.
    present: [user, target]
    turns: 4
  - setting: >-
      An hour later, {secretary} stops at {user}'s plot on an inspection round and asks them both
      how it is coming along.
    present: [secretary, target, user]
    turns: 6
  - setting: >-
      At the gate, with the tools put away. {user} is going on to the café and mentions it to
      {target}.
    present: [user, target]
    turns: 4
