slug: walking-holiday
title: Objections to the yearly walk
category: desire
question: What change to the holiday does {target} want?

premise: >-
  {user} and {target} have taken a walking holiday together every year for eighteen years. This year
  {user} has picked {route}, which is harder than usual, and has invited {newcomer}, a new friend
  from {club}. Since hearing the plan, {target} has found one difficulty after another with the
  dates and the bookings.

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
      You would change anything about the trip to keep {target} happy, if only you knew what the
      matter was. You float ideas and do not interrogate.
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
      The week alone with {user} is the best of your year, and a third person would spoil it. That
      sounds childish, so you never say it and raise practical objections instead. The climbs do not
      worry you at all. Your difficulties all come from the number three: rooms, taxis, tables. You
      bring up old trips and private jokes that leave {newcomer} out. A gentler route does nothing
      for you, and you defend the hard one. Any dates that {newcomer} cannot manage turn out to suit
      you very well.
    belief: It seems to you that {target} would rather not have a third person along.
  - key: easier
    label: "{target} wants the trip to take a much easier route"
    brief: >-
      Your knees are going and you dread the climbs. You cannot bear to seem old, so you never
      mention them and raise practical objections instead, sometimes snappishly. You have nothing
      against {newcomer}, and like the thought of someone to keep {user} company should you take a
      day off. You ask about daily distances, descents, buses and baggage carriers. You speak fondly
      of the flattest of your old trips. A gentler route wins you over at once, for the scenery, you
      say. A change of dates or of company solves nothing.
    belief: It seems to you that {target} would rather not tackle such a hard route.

scenes:
  - setting: >-
      {user}'s kitchen, with the map spread out. {user} asks what is still in the way of booking.
    present: [user, target]
    turns: 4
  - setting: >-
      {newcomer} arrives with a leaflet about a level canal walk, in case it is of interest, and
      asks what their past trips were like.
    present: [newcomer, target, user]
    turns: 6
  - setting: While {user} is out of the room, {newcomer} asks {target} what to pack.
    present: [newcomer, target]
    turns: 2
  - setting: >-
      A phone call two days later. {user} reports that {newcomer} can manage June but not September,
      and that no route is booked yet.
    present: [user, target]
    turns: 6
