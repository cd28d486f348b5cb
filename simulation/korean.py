"""Korean particles and endings, for filling in placeholders and for checks that match words."""

import re

# After a final consonant, and after a vowel. What may follow is listed, since 이 also begins other words.
_PARTICLES = [
    ("은", "는", ""),
    ("이", "가", ""),
    ("을", "를", ""),
    ("과", "와", "는|도|의|만"),
    ("으로", "로", "는|도|서|써|의|부터|부터는"),
    ("이랑", "랑", "은|도"),
    ("이나", "나", ""),
    ("이라", "라", "고|는|도|면|서"),
    ("이다", "다", ""),
    ("이에요", "예요", ""),
    ("이었", "였", "[가-힣]+"),
]
_FIRST_SYLLABLE, _FINALS, _RIEUL = ord("가"), 28, 8
# A stem that ends in ㅣ merges with its ending, as in 숨기다, 숨겨요 and 숨겼다.
_UNMERGED = str.maketrans("겨겼려렸쳐쳤켜켰져졌혀혔", "기기리리치치키키지지히히")
_ENDING = re.compile(
    "(?<=[가-힣])(?:에게서?|한테서?|께서|에서|으로|이랑|까지|부터|처럼|보다"
    "|[하해했한합할되된됐]?(?:었|았|였|겠)?(?:습니다|니다|어요|아요|네요|지요|는다|다|요|죠|고|지|어|아|는|기)"
    "|[은이가을를과와의에도만로해한할함])$"
)


def with_particle(value: str, following: str) -> str:
    """The text that follows a value, with a particle at its start in the form that the value needs."""
    if not re.fullmatch("[가-힣]", value[-1:]):
        return following
    final = (ord(value[-1]) - _FIRST_SYLLABLE) % _FINALS
    for closed, opened, tails in _PARTICLES:
        either = rf"{closed}\({opened}\)|{opened}\({closed}\)|{closed}|{opened}"
        if closed.endswith(opened):
            either += rf"|\({closed[0]}\){opened}"
        if found := re.match(rf"(?:{either})(?=(?:{tails})?(?![가-힣]))", following):
            is_open = not final or (final == _RIEUL and opened == "로")
            return (opened if is_open else closed) + following[found.end() :]
    return following


def stem(word: str) -> str:
    """Without its particle or ending, roughly. A word in another script stays as it is."""
    # Twice, since endings stack, and since a noun such as 결과 itself ends like one.
    rest = _ENDING.sub("", word)
    return _ENDING.sub("", rest[:-1] + rest[-1:].translate(_UNMERGED))
