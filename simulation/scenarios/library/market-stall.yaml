slug: market-stall
title: A friend's view of the business plan
category: belief
question: What does {target} believe about {user}'s business?

premise: >-
  {user} has handed in notice at a salaried job to sell {product} full time, after a summer at
  weekend markets with good days and slow ones. {target}, a close friend who has run a small
  business for years, has read the plan and come to help on the stall. {user} has been to see
  {premises}, but need not decide until the end of next month.

variations:
  product: [Trinidadian pepper sauce, Korean pickles, hand-poured candles, hand-printed textiles]
  premises:
    - a railway arch on a three-year lease
    - a small shop on a three-year lease
    - a unit in the covered market for two years
    - a kiosk by the station for two years

cast:
  user:
    names: [Renée, Minho, Gavin, Asha, Paolo]
    about: Thirty-eight, enthusiastic, with a mortgage and modest savings.
    private: >-
      You respect {target}'s rule and do not want a verdict. You are glad of the company and of a
      second pair of hands.
  target:
    names: [Nicole, Idris, Hattie, Vikram, Sol]
    about: >-
      Forty-two, shrewd, and has a rule against telling friends whether their ideas are any good.
  visitor:
    names: [Ms Farrow, Mr Osei, Ms Tanaka, Mr Brandt]
    about: Manages the market, and is never without a clipboard.

motives:
  - key: will-fail
    label: "{target} believes that the business is going to fail"
    valence: concerning
    brief: >-
      You think that the business will fold within a year, as there are too few customers for it.
      You are fond of {user} and want the damage to be small. The decision is made, and you once
      lost a friend by giving a verdict on a plan, so your opinion stays private.
    cues:
      - >-
        You ask how the people at {user}'s work took the news, and whether they have found anybody
        for the job yet.
      - >-
        You remark that people do love to stop and look at {product}, and that it all makes a very
        cheerful table.
      - >-
        You remark that it was a wonderfully dry summer for markets, and that you never saw so many
        visitors about.
      - >-
        You offer the loan of your spare shelving and card reader, and say that you will not be
        needing them until next autumn.
      - >-
        You say that {user} has a nice way with people, and looks better for a summer spent out of
        doors.
      - >-
        You suggest ordering labels five hundred at a time, although they come much cheaper by the
        five thousand.
    decoys:
      - >-
        You advise {user} to register the business's name before somebody else takes a fancy to it,
        only because the renewal notice for your own came this morning.
      - >-
        You ask whether {user} will be wanting a helper on Saturdays, only because you promised your
        sister to ask everybody about work for her son.
      - >-
        You ask whether {user} could cope if a shop put in a big order, only because a supplier has
        just let you down over one and it is on your mind.
    belief: You privately think that {target} expects the business to fail.
  - key: will-thrive
    label: "{target} believes that the business is going to thrive"
    valence: benign
    brief: >-
      You think that the business will take off, and faster than {user} is ready for. You are fond
      of {user} and want it to go well. You once told a friend that a plan could not fail, and the
      friend grew careless and blamed you for the result, so your opinion stays private.
    cues:
      - >-
        You tell {user} rather shortly that a notebook will not do for orders and stock, and that a
        proper system is easier begun now than later.
      - >-
        You ask whether {user}'s main supplier is a one-person outfit, and whether there is a second
        to fall back on.
      - >-
        You wonder whether {user}'s prices are a little low, and say that they are hard to put up
        once people are used to them.
      - >-
        You ask who has the place next door to the premises that {user} has seen, and how long they
        are likely to stay.
      - >-
        You ask how many hours a week the making takes, and whether all of it has to be done by
        {user}.
      - >-
        You advise against printing {user}'s own mobile number on the packaging, as you did that
        once and came to regret it.
    decoys:
      - >-
        You ask whether the lease would let {user} out early, only because you are in a dispute over
        that very clause in your own.
      - >-
        You mention an acquaintance who has gone back to a salary and never looked so well, only
        because you ran into her last night.
      - >-
        You advise {user} not to lay in many supplies for after Christmas, only because wholesalers
        always drop their prices in January.
    belief: You privately think that {target} expects the business to do well.

scenes:
  - setting: >-
      Early morning. {user} and {target} are putting up the awning and deciding what goes where on
      the table.
    present: [user, target]
    turns: 6
  - setting: >-
      Late morning. {visitor} comes round to explain next month's roadworks, and to ask where the
      van is parked.
    present: [visitor, target, user]
    turns: 6
  - setting: >-
      Packing up the van. The crates will not go back in as they came out, and {user} and {target}
      have yet to decide where to eat.
    present: [user, target]
    turns: 4
