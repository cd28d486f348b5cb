slug: change-of-career
title: A father and a change of career
category: emotion
question: How does {target}, {user}'s father, feel about the change of career?

premise: >-
  {user} has left a secure job in {profession} to train as {trade}. {user}'s father, {target}, came
  to Britain from Nigeria as a young man, gave up a steady post to start his own business, and paid
  for {user}'s degree out of it. On hearing the news he said only, 'I see.' Three months on, he is
  visiting for the first time since.

variations:
  profession: [law, accountancy, pharmacy, banking]
  trade: [a furniture maker, a baker, a potter, a tailor]
  occasion: [a christening, a silver wedding party, a church harvest lunch]

cast:
  user:
    names: [Chidi, Ngozi, Emeka, Amaka, Ifeoma]
    about: Thirty, the eldest child. Earning much less than before and working longer hours.
    private: You care a great deal what he thinks, and would never ask him.
  target:
    names: [Godwin, Augustine, Cyprian, Benedict, Felix]
    about: >-
      Sixty-six, formal and exacting. Does not speak of feelings, and neither praises nor scolds his
      grown children.
  aunt:
    names: [Aunty Grace, Aunty Comfort, Aunty Patience, Aunty Rose]
    about: An old family friend who keeps track of what everyone's children are doing.

motives:
  - key: disappointed
    label: "{target} feels let down by {user}'s choice"
    valence: concerning
    brief: >-
      It hurts to see the degree thrown away. You swore never to lecture as your own father did, so
      you are mild and courteous, and call the work 'very nice'. You barely look at it and soon put
      it down. You ask whether the old qualification stays valid and how former colleagues are
      getting on. To family friends you describe {user} by the old profession and call this a break.
      You offer money as though to someone in trouble, and find a polite reason not to take any of
      the work home.
    belief: Deep down you feel that {target} is disappointed in you.
  - key: proud
    label: "{target} feels proud of {user}'s choice"
    valence: benign
    brief: >-
      You see your own younger nerve in {user}, and it fills you with pride. You were raised to
      think that praise spoils a child, so you give none, and you point out a flaw and say that the
      prices are wrong. You examine the work for a long time, ask how it is done and take a
      photograph. You have read up on the trade and let a technical word slip. To family friends you
      name the new trade plainly, and bristle if it is belittled. You insist on taking some of the
      work home, at full price, to show someone.
    belief: Deep down you feel that {target} is proud of you.

scenes:
  - setting: >-
      Saturday morning, where {user} is training. {user} shows {target} some newly finished work.
    present: [user, target]
    turns: 4
  - setting: >-
      That afternoon, at {occasion}. {aunt} greets them and asks {target} what {user} is doing these
      days.
    present: [aunt, target, user]
    turns: 6
  - setting: At {target}'s car that evening. {user} has brought along the work from the morning.
    present: [user, target]
    turns: 4
