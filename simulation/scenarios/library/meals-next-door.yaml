slug: meals-next-door
title: Six weeks of help from next door
category: emotion
question: How does {target} feel about {user}'s help?

premise: >-
  Since {target} came home after {illness} six weeks ago, {user}, who lives next door, has been
  bringing meals, doing the shopping and {extra}. {user} has a spare key. {target} is now getting
  about again, and has become rather short in manner when {user} calls.

variations:
  illness: [a hip operation, a bad fall, a bout of pneumonia, heart surgery]
  extra: [tidying the kitchen, sorting the post, walking the dog, weeding the garden]
  dish: [a lentil soup, a chicken curry, a fish pie]

cast:
  user:
    names: [Samira, Neil, Precious, Dominic, Thuy]
    about: In their forties, energetic, with a job and two children.
    private: >-
      You are glad to help, but have noticed the change in manner and do not like to ask about it.
  target:
    names: [Iris, Leonard, Soraya, Alberto, Winifred]
    about: Seventy-eight, a retired shopkeeper, who has always lived independently.
  nurse:
    names: [Joy, Callum, Bindu, Martina]
    about: The community nurse, who visits once a week.

motives:
  - key: resentful
    label: "{target} feels resentful of {user}'s help"
    valence: concerning
    brief: >-
      You feel invaded and managed in your own home. One cannot complain of kindness, so you say a
      correct thank you each time. You remark that you did not hear a knock, and put back whatever
      {user} has moved. The last meal is still in the fridge, untouched. To the nurse you speak of
      what you do for yourself, leave {user} out, and cut in if {user} answers for you. You find a
      pretext for needing the spare key back. News that {user} will be away cheers you up.
    belief: You have a sense that {target} is fed up with your help.
  - key: grateful
    label: "{target} feels grateful for {user}'s help"
    valence: benign
    brief: >-
      Nobody has ever been so good to you, and you are moved almost to tears. You do not trust your
      voice, so you never make a speech of thanks, and you tell {user} shortly that there was no
      need. You have finished every meal and return the dish polished, with something in it for the
      children. You notice that {user} looks tired. To the nurse you give {user} the credit, looking
      elsewhere, and name {user} as the person to call. You want the key to stay where it is, and
      look for a favour to do in return.
    belief: You have a sense that {target} is touched by your help.

scenes:
  - setting: Tuesday. {user} comes in with {dish}, and asks for yesterday's dish back.
    present: [user, target]
    turns: 6
  - setting: >-
      {nurse} calls while {user} is there, asks how {target} has been managing, and needs a contact
      name for the file.
    present: [nurse, target, user]
    turns: 6
  - setting: >-
      After {user} has gone, {nurse} asks {target} whether a paid carer would be of use instead.
    present: [nurse, target]
    turns: 2
  - setting: >-
      Friday, on the doorstep, with the spare key in hand. {user} mentions going away with the
      children for a week.
    present: [user, target]
    turns: 4
