slug: leave-cover
title: Handing the job back
category: desire
question: What does {target} want to happen when {user} returns?

premise: >-
  {target} has been acting head of {team} during {user}'s {absence}, and by all accounts has done it
  well. {user} is due back in a month and has come in for a day to catch up. Their director,
  {director}, has said that the work could be divided in whatever way suits them both.

variations:
  team:
    - a council's housing team
    - a hospital's records office
    - a charity's fundraising team
    - a theatre's box office
  absence: [year of parental leave, nine months of sick leave, year of caring for a parent]
  duty: [the weekly managers' meeting, the yearly budget, the staff appraisals]

cast:
  user:
    names: [Bronwen, Arjun, Esther, Malik, Katya]
    about: About forty, and ran the team for five years before going on leave.
    private: >-
      You could come back to the whole job or part of it, and would like to know what suits {target}
      before you say so.
  target:
    names: [Tom, Shabnam, Leon, Orla, Hiro]
    about: Thirty-five, formerly the deputy. Conscientious, and looks tired.
  director:
    names: [Margaret, Anil, Douglas, Celeste]
    about: Brisk, and likes people to sort things out between themselves.

motives:
  - key: keep
    label: "{target} wants to go on being in charge of the team"
    brief: >-
      You have found that you love being in charge. It is {user}'s job by right, so you never ask
      for it, and you grumble about the hours as any manager does. You say 'my team' and keep the
      handover general, since so much is easier to do than to explain. You urge {user} to come back
      slowly, perhaps part time. You have started things that run well into next year and offer to
      see them through. When a duty is up for discussion, you find a reason why it had better stay
      with you for now.
    belief: You have the impression that {target} would like to keep your job.
  - key: hand-back
    label: "{target} wants to stop being in charge of the team"
    brief: >-
      You have hated being in charge and miss your old work. Admitting it might harm your prospects,
      so you call it a great experience and list what you achieved. You say 'your team' and have
      written a very full handover, with the passwords on top. You check the exact date of {user}'s
      return, and go quiet at any talk of a slow start. You have left the big decisions waiting for
      {user}. When a duty is up for discussion, you find a reason why {user} should have it, and you
      brighten only over your old tasks.
    belief: You have the impression that {target} cannot wait to give your job back.

scenes:
  - setting: Morning, in the office that was {user}'s. {user} asks {target} how things stand.
    present: [user, target]
    turns: 6
  - setting: By the printer, {director} asks {target} in passing how the handover is going.
    present: [director, target]
    turns: 2
  - setting: >-
      Over a sandwich, {user} wonders aloud whether to come back full time at once or to build up
      gradually.
    present: [user, target]
    turns: 4
  - setting: That afternoon, {director} looks in to ask which of them will take {duty} from now on.
    present: [director, target, user]
    turns: 6
