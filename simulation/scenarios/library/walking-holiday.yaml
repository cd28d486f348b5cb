slug: walking-holiday
title: Objections to the yearly walk
category: desire
question: What change to the holiday does {target} want?

premise: >-
  {user} and {target} have taken a walking holiday together every year for eighteen years. This year
  {user} has picked {route}, which is harder than usual, and has invited {newcomer}, a new friend
  from {club}. Since hearing the plan, {target} has been slow to settle on dates. Nothing is booked,
  and nothing needs to be until next month.

variations:
  route:
    - the West Highland Way
    - a crossing of Eryri
    - a hut-to-hut route in Slovenia
    - the Cornish coast path
  club: [a choir, a language class, a book group, a bowls club]

cast:
  user:
    names: [Alan, Moira, Vijay, Ingrid, Lloyd]
    about: Sixty-five, newly retired and full of plans.
    private: >-
      You know that {target} cannot be hurried, and you are content to let the holiday settle
      itself. You have plenty else on this week.
  target:
    names: [Geoff, Sheila, Bashir, Annette, Ken]
    about: Sixty-eight, a retired teacher. Dry, stubborn, and dislikes a fuss.
  newcomer:
    names: [Pam, Dieter, Lakshmi, Roy]
    about: Sixty, cheerful and talkative, and a strong walker.

motives:
  - key: just-two
    label: "{target} wants the trip to be just the two of them"
    brief: >-
      The week alone with {user} is the best of your year, and any third person would spoil it, even
      one as pleasant as {newcomer}. You are as fit as ever, and the route suits you well. Minding
      about this seems childish at your age, and you would hate to look jealous, so what you want
      stays private.
    cues:
      - >-
        You remark that the paths on a route like this year's are mostly single file, so that
        somebody always ends up trailing at the back.
      - >-
        You remark that you and {user} have the mornings on a walk down to a fine art, from the
        first cup of tea to boots on.
      - >-
        You ask whether the places to stay on this year's route are the kind where everybody eats at
        one long table.
      - >-
        You ask whether the place where {user} met {newcomer} runs outings of its own, as those
        groups often do.
      - >-
        You ask whether {user} might have a spare weekend in the autumn as well, for a hill or two,
        nothing that needs organising.
      - >-
        You mention that you have been putting the photographs from the old walks in order, and that
        eighteen years make a tidy set.
    decoys:
      - >-
        You ask whether there is a firm that carries bags along the route, only because your old
        rucksack has split and you grudge the price of a new one.
      - >-
        You mention that you have been reading a guide to canal walks, only because you are choosing
        a present for your brother-in-law.
      - >-
        You mention that you took the bus up the hill from the shops yesterday, only because you had
        a sack of compost with you.
    belief: It seems to you that {target} would rather not have a third person along.
  - key: easier
    label: "{target} wants the trip to take a much easier route"
    brief: >-
      Your knees have been going since the winter, and you doubt that you could finish this year's
      route. You could still enjoy something level, and you are quite happy to have {newcomer}
      along. You cannot bear to seem old, and fear that {user} would start looking after you, so
      what you want stays private.
    cues:
      - >-
        You say drily that {user} and {newcomer} will no doubt want to go on ahead together some
        days, and need not mind about you.
      - >-
        You ask how many days {user} had in mind for the walk, as there is no need to rush home now
        that you are both retired.
      - >-
        You say that the Norfolk trip has been on your mind lately, and that you have never seen
        birds like it since.
      - >-
        You say that you may let the far end of the garden go to meadow this year, as it is supposed
        to be good for the bees.
      - >-
        You mention that you have been trying on boots in town, as the old pair are not as
        comfortable as they were.
      - >-
        You ask whether {newcomer} is one for churches and museums, as it seems a pity always to
        march straight past them.
    decoys:
      - >-
        You remark that three is an awkward number for booking rooms, only because your sister has
        been complaining of it over a family wedding.
      - >-
        You ask whether {newcomer} has definitely said yes to the trip or might still drop out, only
        because you want to know how many maps to order.
      - >-
        You ask whether {user} could come to lunch on Friday without bringing anyone, only because
        you want your will witnessed quietly and have a neighbour coming to sign too.
    belief: It seems to you that {target} would rather not tackle such a hard route.

scenes:
  - setting: >-
      {user}'s kitchen. {user} and {target} are going through a box of old books and maps, deciding
      what can go to the charity shop.
    present: [user, target]
    turns: 6
  - setting: >-
      {newcomer} drops in to return a cake tin, and wants help with questions for a quiz night.
    present: [newcomer, target, user]
    turns: 6
  - setting: >-
      Two days later, at a café. {user} has a seed catalogue, and wants to go halves with {target}
      on an order.
    present: [user, target]
    turns: 6
