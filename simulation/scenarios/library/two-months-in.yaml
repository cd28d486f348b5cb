slug: two-months-in
title: Two months of dating
category: belief
question: What does {target} believe about {user}'s feelings?

premise: >-
  {user} and {target} met {meeting} and have been going out for two months. Last week {user}
  cancelled one date because of {excuse}, then sent a long late-night message and an expensive
  present. Since then {target} has been slower to reply and more careful in manner. They have not
  talked about where things are going.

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
      You like {user}, and have read the cancelled date as the truth and the present as guilt. You
      think that you are about to be let down gently. Asking would only hasten it, so you hold back
      and act unbothered. You offer ways out before they are needed, such as saying that it is fine
      if {user} has to go early. You ask lightly whether the present was an apology. Any mention of
      a future plan surprises and pleases you, and you check that it was really meant. You hear
      ordinary remarks about being busy as the start of bad news.
    belief: You have an inkling that {target} thinks you are going off the relationship.
  - key: rushing
    label: "{target} believes that {user} is getting too keen"
    brief: >-
      You like {user}, but have read the message and the present as signs of someone already in love
      and planning years ahead. You do not want to wound, so you never say so and stay friendly. You
      say that the present was far too much, and split the bill to the penny. You work in that it
      has only been eight weeks. You treat a casual invitation as a milestone, ask how you have been
      described to people, and suggest something smaller. When {user} is busy you are relieved, and
      warmly encourage time apart with other friends.
    belief: You have an inkling that {target} thinks you are far keener than you are.

scenes:
  - setting: >-
      Their first evening out since the cancelled date, at {place}. {user} arrives a little late and
      asks whether the present came.
    present: [user, target]
    turns: 6
  - setting: >-
      As the bill arrives, {user} mentions a friend's birthday party next month, to which {target}
      could come.
    present: [user, target]
    turns: 4
  - setting: >-
      Outside the station. {user} checks a calendar and finds that the coming week is very full.
    present: [user, target]
    turns: 4
