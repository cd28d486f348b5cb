slug: mothers-visit
title: A long visit from Mum
category: desire
question: What does {target}, {user}'s mother, want?

premise: >-
  {target}, who is {user}'s widowed mother, has been staying with {user} and {spouse} in Leicester
  for a month because of {reason}. Her own house is two hours away, in {town}. She is due to go back
  on Sunday. The family has never discussed where she will live in the long run.

variations:
  reason: [a broken wrist, repairs to her roof, an eye operation, a flood in her kitchen]
  town: [Bolton, Bradford, Preston, Wembley]
  pastime: [a singing group, a swimming class, a card circle, a walking group]

cast:
  user:
    names: [Anjali, Nikhil, Meera, Rohan, Deepa]
    about: In their forties, works full time, and is the only child who lives in Britain.
    private: >-
      You could be content wherever she lives, and would like an easy last few days without a big
      talk.
  target:
    names: [Kamala, Sushila, Pushpa, Nirmala, Usha]
    about: >-
      Seventy-four, a retired pharmacist. At home she belongs to {pastime}. She never asks for
      anything for herself.
  spouse:
    names: [Kiran, Sam, Amar, Jas]
    about: Married to {user}. Easy-going and practical, and gets on well with {target}.

motives:
  - key: move-in
    label: "{target} wants to move in with {user}'s family"
    brief: >-
      This month has shown you how much you like a house with people in it, and you would love to
      live here for good. The evenings at home have been very long since your husband died. You
      believe that a mother must be invited, and could not bear to be taken in out of duty, so your
      wish stays private.
    cues:
      - >-
        You remark that this is a noisier house than yours, and that you can tell by now who has
        come in from the way the door shuts.
      - >-
        You mention that your club in {town} now wants the whole year's subscription at once, and
        that you have not got round to it.
      - >-
        You mention that the woman at the corner shop here has begun to say good morning, and has
        told you which day the fresh vegetables come in.
      - >-
        You say that you are looking forward to a good spell at home, going through the cupboards
        and finding takers for the big pans.
      - >-
        You remark that coriander would do well by the back door here, so long as somebody sowed a
        little every fortnight.
      - >-
        You remark that things get eaten up very fast here, whereas at home a cauliflower lasts you
        most of the week.
    decoys:
      - >-
        You mention that you have booked a man to paint your front room next month, only because he
        has been paid since last year and will not give the money back.
      - >-
        You ask whether there is an earlier train on Sunday, only because you have heard that the
        afternoon ones turn into buses halfway.
      - >-
        You turn down the offer of keeping a few clothes here, only because you found a moth in the
        wardrobe and are too polite to say so.
    belief: You suspect that {target} is hoping to be asked to live with you.
  - key: own-home
    label: "{target} wants to go on living in her own house"
    brief: >-
      You have been well looked after and love this family, but you miss your own kitchen and your
      own hours, and mean to keep them for many years yet. You suspect that they would take you in
      if they could. To say that you would rather live alone would seem ungrateful after such a
      month, so your wish stays private.
    cues:
      - >-
        You mention that your neighbour in {town} rang with the news of the street, and that a
        surprising amount has happened in a month.
      - >-
        You remark that stairs get no easier at your age, and ask what people pay nowadays to have a
        second handrail put up.
      - >-
        You mention that you have written out the dal that everyone liked, with proper measures, so
        that anybody could make it.
      - >-
        You mention that you have been hearing your five o'clock radio programme through an earphone
        here, and that it is surprising what one can manage with.
      - >-
        You say that this month has been as good as a hotel, and that you are in danger of getting
        thoroughly lazy.
      - >-
        You remark that the tea tastes different here, which you put down to the water, and that you
        have very nearly got used to it.
    decoys:
      - >-
        You ask which doctor's surgery the family uses and whether it is taking new patients, only
        because a friend's granddaughter is coming to Leicester to study.
      - >-
        You mention that you have not begun to pack, only because half your things are still in the
        wash and you like to do it all in one go.
      - >-
        You ask whether your winter coat can stay in the cupboard here, only because your case will
        not shut over the presents for your neighbours.
    belief: You suspect that {target} is hoping to be left to live in her own house.

scenes:
  - setting: >-
      Thursday evening. {user} and {target} are folding the washing and choosing a present for a
      cousin's new baby.
    present: [user, target]
    turns: 4
  - setting: >-
      Friday dinner. {spouse} has to take a dish to a lunch at work next week, and wants ideas for
      something that will travel.
    present: [spouse, target, user]
    turns: 5
  - setting: >-
      Saturday morning, over tea. {user} and {target} are going through the fridge and writing a
      list for the market.
    present: [target, user]
    turns: 5
