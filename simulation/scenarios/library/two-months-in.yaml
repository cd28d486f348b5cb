slug: two-months-in
title: Two months of dating
category: belief
question: What does {target} believe about {user}'s feelings?

premise: >-
  {user} and {target} met {meeting} and have been going out for two months. Last week {user}
  cancelled a date at short notice because of {excuse}, was out of touch for three days, and then
  sent a long late-night message and a present. Since then {target} has been a little more careful
  in manner. They have not talked about where things are going.

variations:
  meeting: [on a dating app, at a salsa class, at a friend's wedding, at a climbing wall]
  excuse: [a deadline at work, a heavy cold, a cousin's visit]
  place: [a noodle bar, a pub by the canal, an Ethiopian restaurant, a gallery café]

cast:
  user:
    names: [Nadia, Ben, Sofia, Kwame, Jun]
    about: Thirty-one, warm, often overbooked, and hard to read.
    private: >-
      You like {target} and are happy with the present pace. You have noticed the change, but keep
      things light and avoid a big talk.
  target:
    names: [Alex, Imogen, Rafael, Leila, Owen]
    about: Thirty-three, thoughtful, and a year out of a long relationship.

motives:
  - key: cooling
    label: "{target} believes that {user} is losing interest"
    brief: >-
      You like {user}. You have read the cancelled date and the silence as the truth, and the
      message and present as a bad conscience, so you think that {user} is drifting away. You would
      like this to last. Bringing it up might end things on the spot, so what you think stays
      private.
    cues:
      - >-
        You suggest trying something different next time, whatever {user} fancies, since the two of
        you have mostly sat at tables lately.
      - >-
        You offer to come over to {user}'s side of town next time, even if it is only for an hour
        between other things.
      - >-
        You say that the present was a kind thought and quite unnecessary, since anybody can have a
        bad week.
      - >-
        You mention that you have held off booking two seats for a concert next month, since the
        tickets cannot be returned.
      - >-
        You ask after a new colleague whom {user} mentioned once, weeks ago, and you have the name
        right.
      - >-
        You recall that on your first evening out the two of you talked until the chairs were being
        stacked, and say that it seems ages ago.
    decoys:
      - >-
        You ask {user} not to start leaving things at your flat just yet, only because the landlord
        is about to have all the carpets up.
      - >-
        You say that {user} really must not send any more parcels, only because the last one meant
        an hour's queue at the sorting office.
      - >-
        You point out that it has been just eight weeks, only because your eight-week gym trial
        began on the day you met and ran out this morning.
    belief: You have an inkling that {target} thinks you are going off the relationship.
  - key: rushing
    label: "{target} believes that {user} is getting too keen"
    brief: >-
      You like {user}. You have read the message and the present as the truth, and the cancelled
      date as mere bad luck, so you think that {user} is already in love and far ahead of you. You
      would like this to last, but slowly. Bringing it up would wound, so what you think stays
      private.
    cues:
      - >-
        You mention that the cancelled evening came in quite handy, as you got through the ironing
        and had an early night.
      - >-
        You ask lightly whether {user}'s family have heard about you, and what exactly they have
        been told.
      - >-
        You mention that the present is still in its box for now, as it seems rather good for every
        day.
      - >-
        You suggest a Saturday lunch for next time, or perhaps a pub quiz, if a few other people can
        be rounded up.
      - >-
        You warn {user} that you will have a poor signal for two days next week, so there is nothing
        to be read into a slow reply.
      - >-
        You ask whether {user} has been seeing enough of old friends, and say that nothing should be
        turned down on your account.
    decoys:
      - >-
        You ask whether {user} needs to get away early tonight, only because you saw a notice about
        engineering works on the line.
      - >-
        You mention that you checked twice today whether {user} had written, only because your phone
        has been losing messages since it was repaired.
      - >-
        You ask whether {user} is still sure about meeting next week, and say that you would rather
        know now, only because you have to put in for your shifts tomorrow.
    belief: You have an inkling that {target} thinks you are far keener than you are.

scenes:
  - setting: >-
      A weekday evening at {place}. {user} and {target} have just sat down and are working out what
      to order.
    present: [user, target]
    turns: 6
  - setting: >-
      Later, at the same table. They have finished eating, and are trying the crossword in a paper
      that someone left behind.
    present: [user, target]
    turns: 4
  - setting: >-
      Walking to the station in light rain, by way of a corner shop where {user} needs milk.
    present: [user, target]
    turns: 4
