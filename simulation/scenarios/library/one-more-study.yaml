slug: one-more-study
title: The supervisor asks for one more study
category: desire
question: Why does {target} want {user} to delay the thesis?

premise: >-
  {user} is in the last year of a doctorate in {field} and had hoped to submit in June. The
  supervisor, {target}, recommends staying six more months to run one more study, and can find the
  money. The group is short of hands, and the thesis has one thin chapter. {user} has seen an
  advertisement for {post}.

variations:
  field: [soil science, marine biology, hearing research, materials chemistry]
  post: [a fellowship in Copenhagen, a research job in industry, a lectureship in Nairobi]
  chore: [training the new students, looking after the equipment, running the group's database]

cast:
  user:
    names: [Xinyi, Babak, Lucia, Tendai, Euan]
    about: Twenty-eight, the most experienced student in the group, and responsible for {chore}.
    private: >-
      You cannot judge whether the thesis is good enough, and you need a reference, so you do not
      challenge anyone's reasons.
  target:
    names: [Professor Adeyemi, Professor Weiss, Professor Nair, Professor Doyle]
    about: Leads the group. Overworked, well regarded, and seldom explains a decision.
  manager:
    names: [Lynne, Oskar, Fatima, Neil]
    about: The laboratory manager, who draws up the rota.

motives:
  - key: labour
    label: "{target} mainly wants to hold on to {user}'s labour"
    valence: concerning
    brief: >-
      The thesis would pass as it is, but the group cannot run without {user}. You could never admit
      that, so you speak briskly of high standards, like any demanding supervisor. You are vague
      about what the new study would add to the thesis, and its subject drifts towards your own
      grant. You put {user} down for more routine duties and see no hurry to train a successor. You
      treat six months as a minimum. Of any job you say that there will be others, without reading
      the details.
    belief: You half believe that {target} just does not want to lose a pair of hands.
  - key: stronger-thesis
    label: "{target} mainly wants to improve {user}'s prospects"
    valence: benign
    brief: >-
      You think that one more result would make {user}'s career. You once raised a student's hopes
      too high, so you do not say that, and you are smooth and friendly and say how useful the time
      will be all round. You know exactly which gap the study fills, and have cut it to the least
      that will do. You take routine duties away from {user}, even at a cost to your own work. You
      name a firm end date. You read any job advertisement closely, and look for a way to apply now
      and start later.
    belief: You half believe that {target} is thinking only of your career.

scenes:
  - setting: >-
      A supervision meeting. {user} asks what the extra study would involve and how long it would
      take.
    present: [user, target]
    turns: 6
  - setting: In the laboratory, {manager} asks who will be responsible for {chore} after June.
    present: [manager, target, user]
    turns: 6
  - setting: >-
      After {user} has gone back to the bench, {manager} asks {target} whether to advertise for a
      technician.
    present: [manager, target]
    turns: 2
  - setting: At the end of the day, {user} shows {target} the advertisement.
    present: [user, target]
    turns: 4
