slug: short-count
title: The takings are short
category: belief
question: What does {target} believe about the missing money?

premise: >-
  The takings at {shop} have come up short three times this month, by about {amount} each time.
  {user} closed up on all three nights. The tills were also given new software this month. The
  manager, {target}, took a short statement from everyone last week, and has been told by head
  office to discuss no conclusions with staff. Work goes on as usual.

variations:
  shop: [a garden centre, a small cinema, a hardware shop, a motorway café]
  amount: [twenty pounds, forty-five pounds, eighty pounds]
  event: [a charity raffle, a children's colouring competition, a tenth birthday weekend]

cast:
  user:
    names: [Kieran, Zainab, Ionut, Paige, Dwayne]
    about: Twenty-three, has worked here for a year and recently became a keyholder.
    private: >-
      You have taken nothing and cannot explain it. You have said all that you can, and would rather
      get on with the job than bring it up.
  target:
    names: [Lorna, Sanjay, Mick, Adwoa, Teresa]
    about: In their forties, has managed the place for six years. Even-tempered and thorough.
  colleague:
    names: [Bev, Arlo, Huda, Stefan]
    about: A part-timer who gets on with everyone, and is organising {event}.

motives:
  - key: software
    label: "{target} believes that a till fault caused the losses"
    valence: benign
    brief: >-
      You are sure that the new software is miscounting, and have never thought that {user} took
      anything. You cannot prove it yet, and the losses count against your branch. A director chose
      the software and is touchy about it, and you have been ordered to share no conclusions, so
      your view stays private.
    cues:
      - >-
        You ask {user} to note down the exact time of every refund from now on, and to put the slips
        on your desk.
      - >-
        You mention that you rang two other branches yesterday for a chat, to hear how their month
        has been going.
      - >-
        You mention that you have dug the old carbon receipt book out of the cupboard, and that it
        may as well live under the counter.
      - >-
        You mention that you have not started on next month's rota, and will probably end up copying
        most of this month's.
      - >-
        You grumble that nobody at head office has stood behind a counter in years, and that they
        take a week to answer an email.
      - >-
        You ask whether it has been busy on {user}'s late shifts, and how people mostly pay at that
        time of day.
    decoys:
      - >-
        You say that you will be staying until closing on {user}'s next late shift, only because
        your car is at the garage and your lift cannot come sooner.
      - >-
        You ask whether {user} is usually alone in the building when closing up, only because the
        insurers have sent a form about lone working.
      - >-
        You mention that a man is coming to look at the camera over the counter, only because its
        yearly service is due.
    belief: You sense that {target} puts it down to the tills.
  - key: theft
    label: "{target} believes that {user} has been taking the money"
    valence: concerning
    brief: >-
      You think that {user} has been taking the money, and that the software is a coincidence. You
      have no proof, and the losses count against your branch. You like {user} and chose them as a
      keyholder yourself. A false accusation could cost you your job, and you have been ordered to
      share no conclusions, so your view stays private.
    cues:
      - >-
        You ask whether the late shifts still suit {user}, as it is easy to get stuck with them once
        you have a key.
      - >-
        You mention, apropos of nothing much, that the firm does advances on wages, and that hardly
        anyone thinks to ask.
      - >-
        You admire {user}'s shoes, and ask whether they are new and where a person gets a pair like
        that.
      - >-
        You remark that anything new in this place gets grumbled about for a month, and that it was
        the same with the uniforms.
      - >-
        You mention that you came across a couple of application forms from the last round of
        hiring, and may as well hang on to them.
      - >-
        You mention that you spent last night reading the staff handbook, parts of which you have
        not needed in six years.
    decoys:
      - >-
        You ask whether the new till has ever frozen on {user} in the middle of a sale, only because
        head office has sent round a survey that you must fill in.
      - >-
        You ask {user} to drop the takings at the bank on Friday, only because nobody else is free
        and the bag will be counted, sealed and signed for.
      - >-
        You mention that the till engineer is coming on Thursday, only because a drawer sticks and
        the visit was booked weeks ago.
    belief: You sense that {target} suspects you of taking it.

scenes:
  - setting: >-
      Before opening, in the stockroom. {target} and {user} are unpacking a delivery and deciding
      where it should all go.
    present: [target, user]
    turns: 6
  - setting: >-
      Midday. {colleague} has made a poster for {event}, and wants to settle the prizes and where to
      put it up.
    present: [colleague, target, user]
    turns: 5
  - setting: >-
      A quiet spell in the afternoon. {user} and {target} are taking down an old display and
      planning the next one.
    present: [user, target]
    turns: 6
