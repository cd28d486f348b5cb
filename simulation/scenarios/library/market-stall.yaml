slug: market-stall
title: A friend's view of the business plan
category: belief
question: What does {target} believe about {user}'s business?

premise: >-
  {user} is about to give up a salaried job to sell {product} full time, after a promising summer at
  weekend markets. {target}, a close friend who has run a small business for years, has read the
  plan and come to help on the stall. {user} is deciding whether to take {premises}.

variations:
  product: [Trinidadian pepper sauce, Korean pickles, hand-poured candles, hand-printed textiles]
  premises:
    - a railway arch on a three-year lease
    - a small shop on a three-year lease
    - a unit in the covered market for two years
  buyer: [a chain of farm shops, a department store, a mail-order company]

cast:
  user:
    names: [Renée, Minho, Gavin, Asha, Paolo]
    about: Thirty-eight, enthusiastic, with a mortgage and modest savings.
    private: >-
      You badly want to know what {target} thinks, but could not face a verdict, so you ask only
      about details.
  target:
    names: [Nicole, Idris, Hattie, Vikram, Sol]
    about: >-
      Forty-two, shrewd, and has a rule against telling friends whether their ideas are any good.
  visitor:
    names: [Ms Farrow, Mr Osei, Ms Tanaka, Mr Brandt]
    about: A buyer for {buyer}, browsing the market.

motives:
  - key: will-fail
    label: "{target} believes that the business is going to fail"
    valence: concerning
    brief: >-
      You think that the business will fold within a year. You once lost a friend by giving a
      verdict, so you give none, and you work hard on the stall and pick at the details. Every worry
      of yours is about too few customers. You ask whether the old job could be held open and how
      long the savings would last. You favour whatever can be undone: hiring, borrowing, a break
      clause. You are wary of stock made in advance for a big order. You speak of what {user} will
      have learnt, and would keep your own money out.
    belief: You privately think that {target} expects the business to fail.
  - key: will-thrive
    label: "{target} believes that the business is going to thrive"
    valence: benign
    brief: >-
      You think that the business will take off. You once lost a friend by giving a verdict, so you
      give none, and you work hard on the stall and pick at the details, which can sound gloomy.
      Every worry of yours is about too many customers: running out, burning out, being copied. You
      ask whether the name is registered and who the first employee will be. You would not give a
      big buyer a discount or sole rights. You fear that any premises will soon be too small, and
      ask idly whether {user} has thought of taking an investor.
    belief: You privately think that {target} expects the business to do well.

scenes:
  - setting: Setting up the stall. {user} asks whether anything in the plan needs more work.
    present: [user, target]
    turns: 6
  - setting: >-
      Late morning. {visitor} stops and asks about a large trial order, at a discount and on sale or
      return.
    present: [visitor, user, target]
    turns: 6
  - setting: >-
      Packing up the van. {user} has to answer the landlord by Monday, and mentions that the
      start-up money is tight.
    present: [user, target]
    turns: 4
