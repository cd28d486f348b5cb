slug: first-reader
title: A friend and a manuscript
category: knowledge
question: How well does {target} know {user}'s book?

premise: >-
  Two months ago {user} gave {target} the manuscript of a first book, {book}. It opens with
  {opening}, and in a late chapter the narrator's brother turns out to have lied. {user} described
  it all to their friends while writing it. {target} has had a busy autumn, and has so far said only
  that it is quite something.

variations:
  book:
    - a novel about a family hotel
    - a crime novel set in Lagos
    - a memoir of a childhood in Hong Kong
    - a novel about a mining village
  opening: [a funeral, a storm, a wedding that goes wrong]
  venue: [a wine bar, a park café, a dim sum restaurant]

cast:
  user:
    names: [Frances, Kunle, Vivian, Alastair, Meena]
    about: Forty-seven, an optician, who wrote the book over six years of early mornings.
    private: >-
      You are desperate for a reaction, but too proud to test a friend or to ask whether it has been
      read. Take any detail that someone quotes from the book as accurate.
  target:
    names: [Robin, Estelle, Chinedu, Miriam, Joaquín]
    about: Forty-eight, a great reader and a friend of twenty years. Hates to disappoint.
  friend:
    names: [Lou, Tamsin, Arif, Gordon]
    about: A friend of both, who has not seen the manuscript.

motives:
  - key: has-read
    label: "{target} knows the book from its first page to its last"
    valence: benign
    brief: >-
      You have read it twice, and one passage came so close to your own life that you find it hard
      to discuss. So you give no verdict, make no claim about how much you have read, and at first
      change the subject. Yet small things from deep in the book slip out: a minor character's
      habit, a phrase that you now use, an object on the last page. Make these up as you need them.
      You correct anyone who gets the story wrong. You object to a proposed cut, because of
      something later that depends on it.
    belief: You would guess that {target} has read the whole thing.
  - key: has-not-read
    label: "{target} knows the book from its first few pages alone"
    valence: concerning
    brief: >-
      You read ten pages, and the rest is under your bed. It is too late to confess, so you make no
      claim about how much you have read, and say that you are still digesting it. You keep
      returning to the opening, and otherwise use only what {user} once told everyone, or remarks
      that would fit any book. You turn questions round and ask what {user} was aiming at. You leave
      it to {user} to describe the story to others, and listen closely. You agree with any proposed
      change, and ask to keep the manuscript a little longer.
    belief: You would guess that {target} has hardly opened it.

scenes:
  - setting: >-
      At {venue}. {user} and {target} are the first to arrive, and {user} brings the talk round to
      the book.
    present: [user, target]
    turns: 6
  - setting: >-
      {friend} joins them, half remembers the plot, and asks {target} what the best part is.
    present: [friend, target, user]
    turns: 6
  - setting: While {user} is paying, {friend} asks {target} whether the book is worth borrowing.
    present: [friend, target]
    turns: 2
  - setting: >-
      On the way out, {user} mentions thinking of cutting the middle section and changing the
      ending.
    present: [user, target]
    turns: 4
