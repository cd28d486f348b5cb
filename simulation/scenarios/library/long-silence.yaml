slug: long-silence
title: Old friends after a silent year
category: emotion
question: How does {target} feel about the year of silence with {user}?

premise: >-
  {user} and {target} were close for twenty years, then hardly spoke for one. In that year {user}
  went through {user_trouble} and {target} went through {target_trouble}. Each sent the other a
  message or two, and neither visited. Their friend {friend} has now got them both to {event}.

variations:
  user_trouble: [a divorce, a serious operation, the loss of a job, a house fire]
  target_trouble:
    - a parent's last illness
    - the collapse of a business
    - a long spell of back trouble
    - a son's breakdown
  event: [a choir reunion, a fiftieth birthday lunch, a housewarming, a charity quiz]

cast:
  user:
    names: [Joanne, Parveen, Siobhan, Lorraine, Mei Ling]
    about: In her early fifties, brisk and cheerful in company.
    private: >-
      You miss her and cannot tell whose fault the silence was. You want a pleasant day
      together, and have no wish to go over it.
  target:
    names: [Carol, Denise, Farida, Agnieszka, Yvonne]
    about: In her early fifties, loyal, practical and private.
  friend:
    names: [Trish, Mo, Helen, Sunil]
    about: Has stayed close to both. Is helping to run the day, and has too much to do.

motives:
  - key: guilty
    label: "{target} feels guilty about neglecting {user}"
    brief: >-
      You believe that you deserted {user} during {user_trouble}. Your own bad year seems to you no
      excuse, and it has never struck you that she owed you anything. You want the friendship back.
      Raising the matter might bring on a scene and finish it for good, so the feeling stays
      private.
    cues:
      - >-
        You recall that {user} once came round with soup when you had flu, years ago, and say that
        you still have the flask somewhere.
      - >-
        You ask who helped {user} with the everyday things last year, such as shopping and forms,
        and whether they had far to come.
      - >-
        You say that you are often over {user}'s way now, and could easily drop things off or give
        her a lift anywhere.
      - >-
        You say of your own year that it is over now, that plenty of people have had worse, and that
        it makes dull listening.
      - >-
        You mention a radio programme about people who had been through much the same as {user}, and
        say that there was more to it than you knew.
      - >-
        You mention that you nearly stayed at home today, and checked with {friend} first that
        {user} knew you were coming.
    decoys:
      - >-
        You remark that the last message between the two of you was yours, only because you came
        across it this morning while hunting for today's address.
      - >-
        You sing the praises of a neighbour who is always there when needed, only because he got
        your car started this morning.
      - >-
        You say that last year taught you who can be relied on to turn up, only because you are
        thinking of the three plumbers who let you down.
    belief: You cannot shake the feeling that {target} feels bad about not being there for you.
  - key: hurt
    label: "{target} feels hurt at being neglected by {user}"
    brief: >-
      You believe that {user} deserted you during {target_trouble}. Her own bad year seems to you no
      excuse, and it has never struck you that you owed her anything. You want the friendship back.
      Raising the matter might bring on a scene and finish it for good, so the feeling stays
      private.
    cues:
      - >-
        You mention that you have grown friendly with a woman from work since last spring, though
        she is not someone you would have picked out.
      - >-
        You say that a coffee some time would be nice, and that you will leave it with {user}, as
        your number is the same.
      - >-
        You refer to someone you dealt with last year, then remember that {user} would not know the
        name, and fill in the background.
      - >-
        You mention that your cousin has your spare key now, so {user} need not go hunting for the
        old one.
      - >-
        You mention that you got used to doing long drives and waiting rooms on your own last year,
        and now always carry a book.
      - >-
        You mention that you sent fewer Christmas cards this time, and that it saved a surprising
        amount in stamps.
    decoys:
      - >-
        You say that you passed the end of {user}'s road many times last year and kept thinking that
        you should have turned in, only because it would have cut out the roadworks.
      - >-
        You tell {user} that you owe her an apology, only because you think that your car may be
        blocking hers in.
      - >-
        You offer to run {user} home whenever she likes, only because you have to collect a parcel
        two streets from her door.
    belief: You cannot shake the feeling that {target} is hurt that you were not there for her.

scenes:
  - setting: >-
      At {event}. {user} and {target} have both come early, and have been given the glasses and
      napkins to set out.
    present: [user, target]
    turns: 4
  - setting: >-
      {friend} sits down with the two of them, bringing a plate of food and a worry about whether
      there are enough chairs.
    present: [friend, target, user]
    turns: 5
  - setting: >-
      At the end, {target} and {user} look for their coats in a heap of other people's.
    present: [target, user]
    turns: 5
