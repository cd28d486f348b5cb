slug: birthday-clock
title: No word about the present
category: knowledge
tags: [extra, three-motives]
question: Why has {target} said nothing about the wall clock that {user} sent?

premise: >-
  {user} and {target} are cousins who live an hour apart. {target} moved to a flat in {town} this
  year, and had a birthday three weeks ago, while {user} was away. Neither has said a word about
  presents since. Today they are at the house of {aunt}, their aunt, to help with {job}.

variations:
  town: [Lincoln, Stirling, Swansea, Exeter]
  job: [clearing the loft, emptying the garage, sorting out the spare room]
  lunch: [leek soup, cheese on toast, a cold pie]

cast:
  user:
    names: [Nadia, Owen, Bisi, Callum, Mira]
    about: Thirty-six, well organised, and early for everything.
    private: >-
      For the birthday you posted {target} a china wall clock, and have heard nothing. You would
      hate to fish for thanks, so you do not mention the clock, the parcel or presents, whatever
      is said.
  target:
    names: [Jonah, Leila, Rafa, Tess, Imran]
    about: Thirty-four and easy company, with a name in the family for running late.
  aunt:
    names: [Maureen, Vera, Shirin, Dot]
    about: In good health at seventy-five, and slow to throw anything out.

motives:
  - key: unaware
    label: "{target} has no idea that it was sent"
    valence: benign
    brief: >-
      Nothing reached you from {user} for your birthday, not even a card, and you suppose that
      the date slipped by. You bear no grudge. Pointing it out would only embarrass {user}, so
      you leave it alone.
    cues:
      - >-
        You remark that you have yet to get anything through the post at the new flat that was
        not a bill or a menu.
      - >-
        You say kindly that {user} must have had a lot on last month, and that you lose track
        of dates yourself.
      - >-
        You mention that there is a Road, a Close and a Court of the same name where you live,
        and that a takeaway once went round all three.
      - >-
        You laugh about turning up late at the dentist's, and ask in earnest how {user} always
        manages to be on time.
      - >-
        You mention that you still go by the cooker for the time at home, and keep meaning to
        get something better.
      - >-
        You mention that your birthday was a nice quiet one, and that you had opened everything
        before the kettle boiled.
    decoys:
      - >-
        You say that you would rather not have visitors at the flat just now, only because the
        boiler is being replaced.
      - >-
        You mention that you have taken to setting three alarms, only because your bus has a new
        timetable.
      - >-
        You ask what glue {user} would use on china, only because the handle has come off an old
        mug.
    belief: You have a feeling that your present never reached {target}.
  - key: concealing
    label: "{target} is hiding having broken it"
    valence: concerning
    brief: >-
      {user} sent you a china wall clock for your birthday. You loved it, hung it badly, and it
      fell and smashed that same night. You hope to mend or replace it before {user} visits. Any
      thanks would lead to a request for a photograph, so you keep off the subject.
    cues:
      - >-
        You remark that the walls in your flat are little better than cardboard, and ask what
        sort of fixings {user} uses.
      - >-
        You say that {user} has a good eye, and ask whether {user} shops mostly at chains or at
        little one-off places.
      - >-
        You say that you would love to have {user} over to the flat, and that next month would
        suit better than this one.
      - >-
        You mention that you go about in slippers at home now, since however often you sweep the
        kitchen you miss a bit.
      - >-
        You mention that you have been watching videos of people restoring things, and that it
        is harder than they make it look.
      - >-
        You say ruefully that you are the kind of person who should stick to tin plates and plastic
        cups.
    decoys:
      - >-
        You grumble that half your post goes astray, only because a bank card took a fortnight
        to come.
      - >-
        You point out that you were here first this morning, only because you are pleased with
        a short cut that you found.
      - >-
        You mention taking a box of nearly new things to a charity shop, only because the last
        tenant left them behind.
    belief: You have a feeling that your present has met with an accident.
  - key: annoyed
    label: "{target} is annoyed at being given it"
    valence: concerning
    brief: >-
      {user} sent you a china wall clock for your birthday. You took it as one more family joke
      about your lateness, and it is still in its box. You cannot bring yourself to say thank
      you. Complaining about a present would look petty, so you keep off the subject.
    cues:
      - You mention in passing that you have not been late for work once in two years.
      - >-
        You remark that in this family a person does a thing twice at fifteen and is known for
        it for life.
      - >-
        You mention that a friend gave you plain book tokens for your birthday, and that there
        is a lot to be said for choosing for yourself.
      - >-
        You say that you like the walls of your flat bare, and have no plans to put anything up.
      - >-
        You remark lightly that it must be nice to be as organised as {user}, with energy left
        over for other people.
      - >-
        You mention that a colleague was given a diet book by a relative, and that you did not
        find it as funny as the others did.
    decoys:
      - >-
        You mention that you have had to buy filler for a hole in the kitchen wall, only because
        you took down an old spice rack.
      - >-
        You ask whether {user} has your new postcode right, only because you gave several people
        the wrong one.
      - >-
        You say that you have been dropping things all month, only because you sprained a thumb
        at badminton.
    belief: You have a feeling that your present has put {target} out.

scenes:
  - setting: >-
      Morning. {user} and {target} go through boxes of old books and games, making one pile to
      keep and one for the tip.
    present: [user, target]
    turns: 6
  - setting: >-
      In the kitchen, over {lunch}, {aunt} wants advice on whether to go to the coast by coach
      or by train.
    present: [aunt, target, user]
    turns: 5
  - setting: >-
      Late afternoon. {target} and {user} try to fit the bags and a broken deckchair into the
      car.
    present: [target, user]
    turns: 5
