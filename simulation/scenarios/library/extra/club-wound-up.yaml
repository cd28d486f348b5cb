slug: club-wound-up
title: The club is wound up
category: emotion
tags: [extra, three-motives]
question: What does {target} chiefly feel about the end of the club?

premise: >-
  After twelve years, {club} in {place} has been wound up, because the hall let its Thursday evening
  go to another group and no other room could be found. {target} was its secretary throughout,
  and has said only that these things happen. {user}, a member, is helping to empty the club's
  cupboard.

variations:
  club: [a film club, a table tennis club, a folk dancing club, a chess club]
  place: [a Norfolk village, a suburb of Leeds, a small town in Fife]
  find: [a tea urn, a box of fairy lights, a folding table]

cast:
  user:
    names: [Ingrid, Tunde, Paula, Wen, Declan]
    about: Joined three years ago, and has never been on the committee.
    private: You want the cupboard cleared by four. You do not ask people how they feel.
  target:
    names: [Alison, Naveen, Bernard, Yoko, Frances]
    about: In the middle fifties, reliable, and pleasant to everyone in much the same way.
  caretaker:
    names: [Mick, Dorota, Errol, Jean]
    about: >-
      Started as caretaker of the hall last week, and knows nothing of its past bookings.

motives:
  - key: relief
    label: "{target} mainly feels relieved that it is over"
    brief: >-
      The club had been a chore for years, and nobody else would be secretary. Its end was none
      of your doing, and a weight has gone. The members loved it and think that you did too, so
      your relief stays private.
    cues:
      - >-
        You mention that you had a long bath last Thursday evening, and did not notice what day
        it was until bedtime.
      - >-
        You remark that your phone now goes whole days without buzzing, and that the battery lasts
        wonderfully.
      - >-
        You mention that you have already put a plant on the shelf at home where the club's files
        used to be.
      - >-
        You say that twelve years is a good run for anything, and that you once worked it out
        at six hundred evenings of stacking chairs.
      - >-
        You mention that another society asked you to take its minutes, and that you had answered
        before the question was finished.
      - >-
        You mention that you have booked a midweek trip in November, a thing that you have not
        been able to do for years.
    decoys:
      - >-
        You say that you are taking the club's photograph albums home, only because the library
        has asked to borrow them.
      - >-
        You mention that you paid the club's last bill yourself, only because the account was
        already closed and you will be repaid.
      - >-
        You mention that you have been sleeping badly, only because the neighbours have a new
        puppy.
    belief: Your impression is that {target} is glad to be free of the club.
  - key: grief
    label: "{target} mainly feels bereft now that it is over"
    brief: >-
      The club was the best of your week and nearly all your company. Its end was none of your
      doing, and you miss it badly. You would hate to be pitied, or have people learn how little
      else you have, so your sorrow stays private.
    cues:
      - >-
        You mention that you now do your big shop on Thursday evenings, when the staff have time
        for a word.
      - >-
        You ask whether {user} has run into any of the other members, and how they all seemed.
      - >-
        You mention that you bought the club's usual biscuits again this week, out of habit, though
        you do not eat them.
      - >-
        You remark that the evenings seem long for the time of year, and that there is very little
        on television.
      - >-
        You say that you might hang on to the club's old signing-in book, as there are some blank
        pages left in it.
      - >-
        You say that there is no need to rush today on your account, and that you could always
        come back for a second go.
    decoys:
      - >-
        You mention that you have already deleted the club's mailing list, only because the rules
        on personal data require it.
      - >-
        You say that you have become strict about opening your post, only because you nearly missed
        a tax refund.
      - >-
        You mention that you have not felt so rested in years, only because you have a new mattress.
    belief: Your impression is that {target} misses the club badly.
  - key: guilt
    label: "{target} mainly feels to blame that it is over"
    brief: >-
      The hall's renewal form lay unopened in your kitchen until after the deadline, and that
      is how the evening was lost. You can take or leave the club yourself, but others depended
      on it and you feel wretchedly responsible. Nobody knows, and you dread their finding out.
    cues:
      - >-
        You mention that you have put a tray by your front door, and now deal with every letter
        on the day that it comes.
      - >-
        You ask what the members have been saying about the hall's management, and add that the
        office was only following its rules.
      - >-
        You mention that you have been driving the oldest member to a club in another town, and
        will not take anything for petrol.
      - >-
        You say that you hope there will be no collection or speech for the secretary, as it would
        not sit right.
      - >-
        You remark that numbers were falling anyway and the club might not have lasted, and ask
        whether {user} does not think so.
      - >-
        You remark that any committee ought really to have two people seeing to the paperwork.
    decoys:
      - >-
        You mention that you walked past the hall last Thursday evening, only because your usual
        road was dug up.
      - >-
        You say that Thursday is now your favourite night of the week, only because a serial that
        you like has moved to it.
      - >-
        You say that you will be glad to hand in the hall key, only because it has worn a hole
        in your pocket.
    belief: Your impression is that {target} feels at fault over the club.

scenes:
  - setting: >-
      Saturday morning at the hall. {user} and {target} take everything out of the cupboard and
      check which mugs belong to the kitchen.
    present: [user, target]
    turns: 6
  - setting: >-
      {caretaker} comes by with {find} that nobody has claimed, and asks what can go in the recycling.
    present: [caretaker, target, user]
    turns: 5
  - setting: >-
      In the car park, {target} and {user} load the last boxes and work out the best way round
      some roadworks.
    present: [target, user]
    turns: 5
