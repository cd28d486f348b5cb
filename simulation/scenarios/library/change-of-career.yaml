slug: change-of-career
title: A father and a change of career
category: emotion
question: How does {target}, {user}'s father, feel about the change of career?

premise: >-
  {user} has left a secure job in {profession} to train as {trade}. {user}'s father, {target}, came
  to Britain from Nigeria as a young man, gave up a steady post to start his own business, and paid
  for {user}'s degree out of it. On hearing the news he said only, 'I see.' Three months on, he is
  visiting for the weekend, as they are both invited to {occasion}.

variations:
  profession: [law, accountancy, pharmacy, banking]
  trade: [a furniture maker, a baker, a potter, a tailor]
  occasion: [a christening, a silver wedding party, a church harvest lunch]

cast:
  user:
    names: [Chidi, Ngozi, Emeka, Amaka, Ifeoma]
    about: Thirty, the eldest child. Earning less than before, and getting on steadily.
    private: You care what he thinks, would never ask him, and want the visit to go smoothly.
  target:
    names: [Godwin, Augustine, Cyprian, Benedict, Felix]
    about: >-
      Sixty-six, formal and dry. Does not speak of feelings, and neither praises nor scolds his
      grown children.
  aunt:
    names: [Aunty Grace, Aunty Comfort, Aunty Patience, Aunty Rose]
    about: An old family friend who heard the news long ago, and is busy with the day's catering.

motives:
  - key: disappointed
    label: "{target} feels let down by {user}'s choice"
    valence: concerning
    brief: >-
      You worked for years so that {user} would have a profession, and it hurts to see it given up.
      You hope that the change will not last. Your own father's lectures drove you away from him,
      and you will not risk losing your eldest child in the same way, so your disappointment stays
      private.
    cues:
      - >-
        You pass on the news that someone from {user}'s degree course has moved to a new post, and
        you have the job title exactly right.
      - >-
        You ask how much longer the training has to run, and whether there is any sort of
        certificate at the end of it.
      - >-
        You remark that {user} at any rate seems to be eating and sleeping well, and that health is
        the main thing, after all.
      - >-
        You mention that a nephew has asked for help with his university fees, and that you are
        thinking of making it a loan.
      - >-
        You recall that you started your business only after being passed over three times, and that
        the post you left had a very good pension.
      - >-
        You mention that you may carry on at the business a year or two longer than planned, as
        there is no harm in having something put by.
    decoys:
      - >-
        You mention that you watched a whole programme about the work of {trade}, only because it
        was on in the waiting room while your tyres were changed.
      - >-
        You ask whether {user} has any cards or leaflets for the new work, only because you want the
        address for the family Christmas list.
      - >-
        You mention that you were telling the pastor all about {user}'s training, only because he
        had heard a rumour and kept on asking.
    belief: Deep down you feel that {target} is disappointed in you.
  - key: proud
    label: "{target} feels proud of {user}'s choice"
    valence: benign
    brief: >-
      You see your own younger nerve in {user}, and think the change the best thing that any of your
      children has done. You expect it to succeed. You were raised to believe that praise makes a
      child slack, and that a parent who rejoices early invites bad luck, so your pride stays
      private.
    cues:
      - >-
        You complain that {trade} never charges enough, judging by the three or four price lists
        that you have seen.
      - >-
        You say that the first year of anything is nothing, and that it is the third year that
        {user} should be worrying about.
      - >-
        You mention that your barber was asking how long it takes to train as {trade}, and that his
        own guess was quite wrong.
      - >-
        You mention that an old colleague from your salaried days has retired, and that they gave
        him a lunch and a set of glasses.
      - >-
        You tell {user} severely that relatives will always expect things for nothing, and that it
        took you five years to learn to refuse them.
      - >-
        You remark that {user} was a child who would never be helped with shoelaces, and always got
        them tied in the end, however late for church.
    decoys:
      - >-
        You ask whether {user} left the old job on good terms and could still ring them, only
        because a friend from church needs a recommendation in {profession}.
      - >-
        You mention that you have taken down {user}'s graduation photograph, only because the
        sun was fading it in the front room.
      - >-
        You say that there is no need to show you round the new workplace on this visit, only
        because your knee is bad and you will not admit it.
    belief: Deep down you feel that {target} is proud of you.

scenes:
  - setting: >-
      Saturday morning at {user}'s flat. {user} and {target} are wrapping something to take along,
      and working out the route.
    present: [user, target]
    turns: 4
  - setting: >-
      That afternoon, at {occasion}. {aunt} needs help with setting out chairs, and fears that there
      is not enough rice.
    present: [aunt, target, user]
    turns: 5
  - setting: >-
      That evening, at {target}'s car. He and {user} are fitting tubs of leftovers and some borrowed
      pans into the boot.
    present: [target, user]
    turns: 5
