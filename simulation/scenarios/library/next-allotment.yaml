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
      You like the plot more than its state suggests, and have plenty to get done on it today.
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
      You have run out of room, and would like the sunny half of {user}'s plot signed over to you.
      You wish {user} no harm, but have friends enough, and hate to see good soil go to waste.
      Angling for a neighbour's ground is frowned on here and would cost you your good name, so your
      wish stays private.
    cues:
      - >-
        You mention that people at your club have taken to asking for your vegetables, and that it
        is nice to be asked.
      - >-
        You advise {user} against putting in fruit bushes or anything else permanent just yet, as it
        is best to see a full year round first.
      - >-
        You offer to come over and do a bit on the days when {user} is at work, to save {user}
        coming down so often.
      - >-
        You ask whether {user} is finding the plot more of a tie than expected, what with the
        shifts, and say that most people do.
      - >-
        You say that {user} should not be downhearted, as there is good soil under all that, and it
        warms up early in the spring.
      - >-
        You say that the best crops you ever had were in your first years, when you had only a few
        beds to think about.
    decoys:
      - >-
        You mention that you leave the radio talking all day at home, only because a police leaflet
        said that it puts off burglars.
      - >-
        You mention that you have brought a second cup with your flask, only because your sister was
        meant to come by and has cried off.
      - >-
        You mention that you hardly spoke to a soul all last week, only because you had lost your
        voice and had to put off all your visitors.
    belief: You have a hunch that {target} has an eye on your plot.
  - key: company
    label: "{target} wants to have some of {user}'s company"
    valence: benign
    brief: >-
      Whole days go by without a conversation, and {user}'s visits are the best part of your week.
      You have all the ground that you can manage, and it would be a real loss to you if {user} gave
      up. You are proud, and could not stand being thought a lonely old soul, so your reason stays
      private.
    cues:
      - >-
        You mention that you used to come down first thing in the morning, but have got into the way
        of coming later.
      - >-
        You say that you have been sizing up the sunny end of {user}'s plot, and that it would take
        two people about six Saturdays.
      - >-
        You say that the committee will look hardest at the front of {user}'s plot, and that the
        back half can be left for now.
      - >-
        You mention a radio programme on Monday about {user}'s line of work, and one point in it
        that you made a note of.
      - >-
        You remark that several plots along this row have changed hands lately, and that you hardly
        know who has which any more.
      - >-
        You recall that the man who had {user}'s plot before was a good neighbour, who grew next to
        nothing and had a bench just there.
    decoys:
      - >-
        You pace out the width of {user}'s plot, only because you have some spare netting and wonder
        whether it would reach across.
      - >-
        You mention that you were reading the rules on signing over ground, only because a friend
        across the site is having a hip done and asked you to look.
      - >-
        You grumble that you have three trays of young leeks and not an inch to put them in, only
        because the nursery sent you somebody else's order.
    belief: You have a hunch that {target} just likes having you to talk to.

scenes:
  - setting: >-
      Saturday morning. {user} is untangling a hose and trying to make it fit the shared tap when
      {target} comes over.
    present: [user, target]
    turns: 4
  - setting: >-
      An hour later, {secretary} stops by to tell them both about a skip that is coming, and to ask
      what they have to go in it.
    present: [secretary, target, user]
    turns: 5
  - setting: >-
      At midday, by the shed. {user} and {target} are cleaning the tools and talking about what to
      cook with this week's vegetables.
    present: [target, user]
    turns: 5
