slug: first-reader
title: A friend and a manuscript
category: knowledge
question: How well does {target} know {user}'s book?

premise: >-
  Two months ago {user} gave {target} the manuscript of a first book, {book}. It opens with
  {opening}, and in a late chapter the narrator's brother turns out to have lied. {user} described
  it all to their friends while writing it. The two have agreed to save any proper talk about it for
  the new year. Today they are meeting to plan a friend's fiftieth birthday.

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
      You are content to wait, and would never test a friend or ask whether the book has been read.
      Take any detail that someone gives about it as accurate, and let it pass lightly.
  target:
    names: [Robin, Estelle, Chinedu, Miriam, Joaquín]
    about: Forty-eight, a keen reader with a full diary, and a friend of twenty years.
  friend:
    names: [Lou, Tamsin, Arif, Gordon]
    about: A friend of both, who is in charge of the birthday and thinks of little else.

motives:
  - key: has-read
    label: "{target} knows the book from its first page to its last"
    valence: benign
    brief: >-
      You read the whole manuscript within a fortnight. One late passage came painfully close to
      something in your own family, and you have not worked out what to say about it. If {user} knew
      that you had finished, the talk could hardly wait, so how far you have got stays private.
    cues:
      - >-
        You ask whether {user} has started on anything new yet, or is giving the early mornings a
        rest for now.
      - >-
        You apologise that the manuscript has been sitting on the floor by your bed for weeks, in
        two or three heaps, and is not quite in order.
      - >-
        You mention that you are between books at the moment, and have not been able to settle to
        anything from the library.
      - >-
        You ask whether {user} wrote the opening at a different time from the rest, as you gather
        that writers often do.
      - >-
        You mention that you turned up at your book group last month without having opened their
        choice, which is not like you.
      - >-
        You say that the talk in the new year might be better at somebody's house, as cafés are so
        noisy.
    decoys:
      - >-
        You ask whether the talk about the book could be at the end of January instead of the start,
        only because you have builders coming.
      - >-
        You ask whether {user} is in any hurry to have the manuscript back, only because you want to
        copy out a passage for yourself.
      - >-
        You ask to be reminded of the book's title, only because {user} tried out three on you and
        your copy has no title page.
    belief: You would guess that {target} has read the whole thing.
  - key: has-not-read
    label: "{target} knows the book from its first few pages alone"
    valence: concerning
    brief: >-
      You read ten pages of the manuscript on the first evening, liked them well enough, and have
      somehow never gone back. You still mean to finish it before the new year. After two months the
      truth would wound {user}, who trusted you with six years' work, so how far you have got stays
      private.
    cues:
      - >-
        You bring a phrase from the book's opening scene into the talk, word for word, and say that
        it has stayed with you.
      - >-
        You ask whether {user} has been tinkering with the book since, as you would be glad to swap
        your copy for a newer one.
      - >-
        You mention that you have just finished a thriller that everybody at work was passing round,
        and offer to lend it.
      - >-
        You ask who else has been given the manuscript, and say that it is always good to have a
        range of opinions.
      - >-
        You mention that you have been run off your feet since the autumn, and that these days you
        drop off within minutes of lying down.
      - >-
        You say that keeping at a book for six years is a remarkable thing, and that you often tell
        people so.
    decoys:
      - >-
        You mention that you missed your stop last week with the manuscript on your lap, only
        because you dozed off before you had undone the folder.
      - >-
        You mention that a page near the end is in your copy twice, only because you dropped the
        pile and had to sort it by the numbers.
      - >-
        You say that you have a small bone to pick about one of the later chapters, only because a
        friend has told you that a dog in it has your name.
    belief: You would guess that {target} has hardly opened it.

scenes:
  - setting: >-
      At {venue}. {user} and {target} are the first to arrive, and look over the menu while catching
      up.
    present: [user, target]
    turns: 6
  - setting: >-
      {friend} joins them with a guest list for the birthday, and wants to settle the room and the
      present.
    present: [friend, target, user]
    turns: 6
  - setting: >-
      Afterwards, {user} and {target} walk to the station, stopping to choose a birthday card.
    present: [user, target]
    turns: 6
