slug: depot-review
title: Waiting for word from head office
category: knowledge
question: What does {target} know about the outcome of the review?

premise: >-
  {user} works at {site}, which {target} manages. Head office has been reviewing whether to keep the
  site as it is, enlarge it or merge it with another, and will announce the result on Friday week.
  Some site managers have been told in confidence and others have not. {target} spent yesterday at
  head office, and has said only that there is nothing to report.

variations:
  site:
    - a parcel depot in Doncaster
    - a printing works in Dundee
    - a dairy in Carmarthen
    - a call centre in Sunderland
  commitment:
    - a car on five years' credit
    - a two-year lease on a flat nearby
    - a new kitchen on credit
  purchase: [new lockers, new staff uniforms, a refit of the canteen]

cast:
  user:
    names: [Darren, Ewa, Imran, Shona, Blessing]
    about: A shift leader for nine years, on friendly terms with {target}.
    private: You know better than to ask outright what was decided, so you watch and fish.
  target:
    names: [Gareth, Sandra, Piotr, Monique, Hamid]
    about: Site manager for four years. Decent, guarded, and likes to seem in control.
  clerk:
    names: [Janice, Raj, Kyle, Dolores]
    about: Does the site's ordering, and picks up every rumour going.

motives:
  - key: told
    label: "{target} has already been told what was decided"
    brief: >-
      You were told yesterday that the site will merge with another in six months, with jobs offered
      there. You signed a promise of secrecy, so you never reveal it or admit to knowing, but you
      avoid direct lies. You keep to one careful phrase about the announcement. You have stopped
      speculating, and show no curiosity about rumours. You quietly put off spending that reaches
      beyond six months, without needing to think. You give {user} oddly definite advice to sign
      nothing yet. Once, you speak of the review in the past tense, and correct yourself.
    belief: You reckon that {target} has already been told the result.
  - key: not-told
    label: "{target} has not yet been told what was decided"
    brief: >-
      You sat through a routine meeting yesterday and were told nothing. Being left out is
      humiliating, so you never admit it, and you hide behind phrases such as 'all in good time',
      which can sound knowing. You pounce on rumours, asking who said so and which managers have
      heard. You check your phone whenever it buzzes. You are still gathering figures to send in, in
      the hope of swaying the result. Asked for a decision or for advice, you argue it both ways,
      reasoning from scraps such as a director's tone, and end by asking what {user} has heard.
    belief: You reckon that {target} is as much in the dark as you are.

scenes:
  - setting: >-
      Early morning in {target}'s office. {user} drops off the week's figures and asks how the trip
      went.
    present: [user, target]
    turns: 4
  - setting: >-
      At the tea break, {clerk} brings an order for {purchase} to be signed, along with a rumour
      from another site.
    present: [clerk, target, user]
    turns: 6
  - setting: In the car park. {user} mentions being about to sign for {commitment}.
    present: [user, target]
    turns: 4
