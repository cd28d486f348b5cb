slug: scholarship-abroad
title: A scholarship far from home
category: emotion
question: How does {target} feel about {user}'s scholarship?

premise: >-
  {user} and {target} are best friends in their last year of studying {subject}. Both are doing
  well, though {user} had a bad patch last winter and {target} has nothing fixed for next year.
  {user} has won a scholarship for two years in {city}, which covers the fees and part of the rent.
  {target} offered congratulations, but has been a little subdued since.

variations:
  subject: [architecture, economics, music, computer science]
  city: [Tokyo, Toronto, São Paulo, Seoul]
  snag:
    - the student housing is full
    - the first payment comes late
    - the visa is delayed

cast:
  user:
    names: [Lily, Idris, Carys, Mohsin, Ada]
    about: Twenty-two, gifted and disorganised, and has never lived abroad.
    private: >-
      You had expected more excitement from your best friend, and do not want a confrontation so
      near the end.
  target:
    names: [Noah, Simran, Efua, Declan, Yuna]
    about: Twenty-two, capable and hard-working, with a dry sense of humour.
  lecturer:
    names: [Dr Marsh, Dr Banerjee, Dr Kovac, Dr Eze]
    about: A lecturer who has taught them both, and is busy with the end-of-year arrangements.

motives:
  - key: worried
    label: "{target} feels worried about how {user} will cope"
    valence: benign
    brief: >-
      You saw how ill and low {user} became last winter, and are frightened of it happening again in
      a place where nobody would notice. You do not want the scholarship yourself. You promised
      never to bring that time up, and doubting {user} aloud might do harm, so the fear stays
      private.
    cues:
      - >-
        You ask whether the other scholarship holders will be in {city} too, and whether {user} has
        heard what they are like.
      - >-
        You mention that a friend of your cousin's lives in {city}, and that you have already asked
        for the number.
      - >-
        You ask whether the scholarship depends on keeping up certain marks, and remark that the
        course sounds a heavy one.
      - >-
        You ask what {user}'s family make of it all, and whether any of them is likely to get out
        there.
      - >-
        You ask what {user} will be doing out there in January and February, and whether classes run
        right through.
      - >-
        You ask whether a scholarship like that can be put off for a year, or given up halfway
        without paying anything back.
    decoys:
      - >-
        You ask what mark {user} got for the last project and give your own, only because the office
        is said to have mixed up some results.
      - >-
        You say that you will have to miss the department's drinks for its prize-winners, only
        because you have a shift that nobody will swap.
      - >-
        You remark that a good deal of luck goes into these awards, only because your aunt sits on a
        panel and says that they all but toss a coin.
    belief: You are beginning to think that {target} is anxious for you.
  - key: envious
    label: "{target} feels envious of the prize {user} has won"
    valence: concerning
    brief: >-
      Your marks are as good as {user}'s and you have worked harder, and it stings that such a prize
      has gone to {user} while you have nothing. You expect {user} to manage perfectly well out
      there. You are ashamed of grudging your best friend anything, so the feeling stays private.
    cues:
      - >-
        You ask how many people applied for the scholarship this year, and whether that was more or
        fewer than usual.
      - >-
        You remark that two years in {city} will look good on paper, whatever the course itself
        turns out to be like.
      - >-
        You mention that you have been staying later at the library this week, since the last few
        marks might still count for something.
      - >-
        You mention that you have sent off four applications of your own in the past fortnight, two
        of them to places abroad.
      - >-
        You mention that the department has put {user}'s news on its website, just above the notice
        about returning locker keys.
      - >-
        You offer to check the award letter for {user}, and ask what it all adds up to over the two
        years.
    decoys:
      - >-
        You ask whether {user} would have anybody to turn to out there if {snag}, only because that
        has just happened to your cousin, who talks of nothing else.
      - >-
        You ask whether {user} has been eating properly, only because you have half a sandwich going
        spare and hate waste.
      - >-
        You mention that you have been reading about how safe {city} is at night, only because it
        was the setting of a thriller that you just finished.
    belief: You are beginning to think that {target} is jealous of you.

scenes:
  - setting: >-
      In the library café. {user} and {target} are sorting out whose books are whose, and which are
      overdue.
    present: [user, target]
    turns: 6
  - setting: >-
      In the corridor, {lecturer} asks them both to help carry some boxes and put up notices for the
      end-of-year talks.
    present: [lecturer, target, user]
    turns: 6
  - setting: >-
      Walking home by way of the post office, where {user} has a visa form to send, they discuss
      what to have for supper.
    present: [user, target]
    turns: 4
