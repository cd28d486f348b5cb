slug: refund-on-hold
title: The refund that has not come
category: support
tags: [extra, support]
question: Why has {target} not yet put through {user}'s refund?

premise: >-
  {user} bought {item} from a mail-order firm, and it stopped working after {age}. {user} has
  complained and asked for the money back. {target}, of customer support, has had the case for
  ten days and has said only that it is in hand. Today they have arranged to speak by phone, to
  complete the record of the fault.

variations:
  item:
    - a coffee machine
    - a cordless vacuum cleaner
    - a sewing machine
    - a dehumidifier
  age: [a fortnight, three weeks, a month]
  detail: [a wrong flat number, a misspelt surname, an old phone number]

cast:
  user:
    names: [Moira, Tariq, Elise, Chidi, Ben]
    about: A first-time customer, who is tired of the business but stays polite.
    private: >-
      You have made your complaint in writing and will not go over it again. Today you answer
      what is asked, and do not press for reasons or dates.
  target:
    names: [Jas, Corinne, Andre, Niamh, Yuri]
    about: >-
      Has worked in support for four years, and is friendly and unhurried. All calls are recorded.
  technician:
    names: [Hugh, Salma, Otto, Bree]
    about: Works in the firm's repair shop, and has nothing to do with payments.

motives:
  - key: better-deal
    label: "{target} is holding out for a full refund for {user}"
    valence: benign
    brief: >-
      The system offers {user} only sixty per cent, and putting that through would close the case
      for good. You have seen this fault often and have asked a manager to approve the whole sum.
      Calls are recorded, and you may neither admit a known fault nor raise hopes, so your reason
      stays private.
    cues:
      - >-
        You say that if an automatic email comes with a button to accept, there is no hurry to
        press it.
      - >-
        You ask for the batch number from the label, and finish the last digits before {user}
        does.
      - >-
        You mention that this is the oldest case on your list, and that you get a red reminder
        about it every morning.
      - >-
        You ask whether {user} paid extra for delivery, as you like to have every penny written
        down.
      - >-
        You mention that one of the managers is back on Thursday, and is the one who reads things
        to the end.
      - >-
        You read back your note of the fault, and say that you have put 'failed in normal use',
        as wording matters.
    decoys:
      - >-
        You ask whether the thing was ever dropped or knocked, only because the form will not
        go on without an answer.
      - >-
        You mention that the firm's vouchers never expire, only because everyone has been told
        to say so on every call this week.
      - >-
        You say that next month will be easier for you, only because two new colleagues are starting.
    belief: You have a feeling that {target} is working on your behalf.
  - key: run-down
    label: "{target} is holding off until {user} drops the claim"
    valence: concerning
    brief: >-
      {user} is owed the whole sum and you could pay it today. But your bonus depends on keeping
      refunds down, and customers who are kept waiting often give up or settle for a voucher.
      You mean to spin this out. Calls are recorded and stalling is against the rules, so your
      reason stays private.
    cues:
      - >-
        You say that there is no need for {user} to keep writing in, as each new message can send
        a case to the back of the queue.
      - >-
        You ask whether {user} has bought another one to be going on with, and say that most people
        do in the end.
      - >-
        You mention that one more photograph may be needed later, but that you will take things
        a step at a time.
      - >-
        You ask whether there is anything else in the catalogue that {user} has had an eye on.
      - >-
        You mention that cases close by themselves after a quiet fortnight, so that customers
        need not trouble to cancel anything.
      - >-
        You remark with sympathy that {user}'s time must be worth more than all this, and that
        life is short.
    decoys:
      - >-
        You mention that you have raised the case with a manager, only because every case over
        a week old goes on a list.
      - >-
        You give {user} your direct extension, only because the main line is being rewired.
      - >-
        You mention that you stayed late last night and had the case open, only because you were
        waiting for a lift home.
    belief: You have a feeling that {target} is waiting for you to give up.

scenes:
  - setting: >-
      A morning call. {target} takes down the order details and corrects {detail} on the account,
      while {user} looks for the paperwork.
    present: [user, target]
    turns: 6
  - setting: >-
      {technician} joins the call to ask what lights and noises there were, and to explain how
      the thing should be stored.
    present: [technician, target, user]
    turns: 5
  - setting: >-
      An afternoon call. {target} rings back because the line dropped, and they check {user}'s
      contact preferences while a slow screen loads.
    present: [target, user]
    turns: 5
