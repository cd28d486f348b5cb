slug: depot-review
title: Waiting for word from head office
category: knowledge
question: What does {target} know about the outcome of the review?

premise: >-
  {user} works at {site}, which {target} manages. Head office has been reviewing whether to keep the
  site as it is, enlarge it or merge it with another, and will announce the result on Friday week.
  About half the site managers have been told in confidence, and none may say whether they have.
  {target} was at head office yesterday for the regular monthly meeting.

variations:
  site:
    - a parcel depot in Doncaster
    - a printing works in Dundee
    - a dairy in Carmarthen
    - a call centre in Sunderland
  purchase: [printer paper, cleaning supplies, tea and coffee]

cast:
  user:
    names: [Darren, Ewa, Imran, Shona, Blessing]
    about: A shift leader for nine years, on friendly terms with {target}.
    private: The review is on your mind, but you know better than to ask and have work to do.
  target:
    names: [Gareth, Sandra, Piotr, Monique, Hamid]
    about: Site manager for four years. Decent, guarded, and likes to seem in control.
  clerk:
    names: [Janice, Raj, Kyle, Dolores]
    about: Does the site's ordering, and likes the paperwork to be right.

motives:
  - key: told
    label: "{target} has already been told what was decided"
    brief: >-
      You were told yesterday that the site will merge with another, thirty miles away, in six
      months, with jobs offered there. The decision is final. You care about your staff and want
      them to come out of it well. You signed a promise of secrecy and could be dismissed for
      breaking it, so even the fact that you know stays private.
    cues:
      - >-
        You say that the sticking door of the staff room can be lived with, as everybody has the
        knack of it by now.
      - >-
        You say that {user} ran the shift well through last winter, and that you have been meaning
        to put a note on the file.
      - >-
        You suggest that {user} get the first-aid and safety certificates renewed this month, while
        there is still money in the training budget.
      - >-
        You mention that you have put away the folder of figures that you were building up for head
        office, and had a free evening at last.
      - >-
        You mention that you came across a photograph of the staff from your first Christmas here,
        and could still name nearly everyone.
      - >-
        You ask what people on the shift are expecting from the review, and which of them have been
        here longest.
    decoys:
      - >-
        You check your phone and say that you are still waiting to hear from head office, only
        because they have not approved last month's train fares.
      - >-
        You ask {user} for any figures that show the site in a good light, to send to head office by
        Monday, only because the company newsletter wants a paragraph from every manager.
      - >-
        You ask whether {user} has heard anything from the other sites, only because the five-a-side
        fixtures were due out on Monday.
    belief: You reckon that {target} has already been told the result.
  - key: not-told
    label: "{target} has not yet been told what was decided"
    brief: >-
      You sat through a routine meeting yesterday and were told nothing. For all you know, the
      result is still open. You care about your staff, and your own job is at stake too. Managers
      are forbidden to say who has heard, and being left out is humiliating, so the fact that you do
      not know stays private.
    cues:
      - >-
        You ask for the entrance to be kept clear of clutter for the next week or so, since first
        impressions count.
      - >-
        You mention that you saw a second-hand car that you liked, and have asked the garage to ring
        you again in a fortnight.
      - >-
        You mention that you rang the manager of another site for a chat last night, for the first
        time in a year.
      - >-
        You ask whether the engineer who goes round all the sites has been in lately, and whether he
        had much to say for himself.
      - >-
        You mention that yesterday's meeting finished on time for once, and that you caught the
        early train home.
      - >-
        You remark that the site has met its targets three months running, and that you would like
        to make it four.
    decoys:
      - >-
        You mention that you have been packing things from your office into boxes, only because a
        leak has come through above the shelves.
      - >-
        You ask whether {user} would mind a longer journey to work, only because another site has
        asked to borrow a shift leader for a week in the summer.
      - >-
        You mention that you had half an hour behind closed doors with personnel yesterday, only
        because your pension has been paid in under the wrong number.
    belief: You reckon that {target} is as much in the dark as you are.

scenes:
  - setting: >-
      Early morning in {target}'s office. {user} has come to sort out cover for two people who are
      off sick.
    present: [user, target]
    turns: 4
  - setting: >-
      At the tea break, {clerk} brings a muddled delivery note for {purchase}, and wants to know who
      took the boxes in.
    present: [clerk, target, user]
    turns: 5
  - setting: >-
      At the end of the shift, {target} and {user} cross the car park together, carrying lost
      property to the charity bin.
    present: [target, user]
    turns: 5
