slug: long-silence
title: Old friends after a silent year
category: emotion
question: How does {target} feel about the year of silence with {user}?

premise: >-
  {user} and {target} were close for twenty years, then hardly spoke for one. In that year {user}
  went through {user_trouble} and {target} went through {target_trouble}. Each sent the other a
  message or two, and neither visited. Their friend {friend} has now got them both to {event}.

variations:
  user_trouble: [a divorce, a serious operation, the loss of a job, a house fire]
  target_trouble:
    - a parent's last illness
    - the collapse of a business
    - a long spell of back trouble
    - a son's breakdown
  event: [a choir reunion, a fiftieth birthday lunch, a housewarming, a charity quiz]

cast:
  user:
    names: [Joanne, Parveen, Siobhan, Lorraine, Mei Ling]
    about: In her early fifties, brisk and cheerful in company.
    private: >-
      You miss her and cannot tell whose fault the silence was. You would rather feel your way than
      have it out.
  target:
    names: [Carol, Denise, Farida, Agnieszka, Yvonne]
    about: In her early fifties, loyal and private. Goes quiet when something is on her mind.
  friend:
    names: [Trish, Mo, Helen, Sunil]
    about: Has stayed close to both. Well-meaning and not very tactful.

motives:
  - key: guilty
    label: "{target} feels guilty about neglecting {user}"
    brief: >-
      You think that you deserted {user} when she needed you, and it does not occur to you that she
      owes you anything. You fear that an apology would open the floodgates, so you make none, and
      you avoid her eye and can seem cold. You fetch and carry for her and try to pay for things.
      You wave away your own bad year as no excuse for anything. When her trouble comes up you
      flinch, ask who was with her, and start a sentence that you cannot finish. You will fit in
      with any plan, if she is sure that she wants you.
    belief: You cannot shake the feeling that {target} feels bad about not being there for you.
  - key: hurt
    label: "{target} feels hurt at being neglected by {user}"
    brief: >-
      You think that {user} deserted you when you needed her, and it does not occur to you that you
      owe her anything. You are too proud to complain, so you are polite and say that all is well,
      though you avoid her eye. You decline her small offers, having got used to managing. You
      remember exactly when her last message came. When your trouble comes up you give her no
      details, and pointedly praise the people who turned up. Her own bad year gets brief sympathy.
      You leave any plan for her to arrange, if she can find the time.
    belief: You cannot shake the feeling that {target} is hurt that you were not there for her.

scenes:
  - setting: At {event}. {user} finds {target} by the drinks table and says hello.
    present: [user, target]
    turns: 4
  - setting: >-
      {friend} sits down with the two of them and remarks on what a year they have both had.
    present: [friend, target, user]
    turns: 6
  - setting: Collecting their coats. {user} suggests meeting again, just the two of them.
    present: [user, target]
    turns: 4
