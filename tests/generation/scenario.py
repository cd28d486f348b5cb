"""A scenario whose secrets are marked, so that a test can look for them in prompts."""

from simulation.scenario_spec import Motive, ScenarioSpec

SPEC = ScenarioSpec.model_validate(
    {
        "slug": "shared-van",
        "title": "The shared van",
        "category": "intention",
        "question": "What is {target} planning?",
        "premise": "{user} and {target} share a van for {trade}.",
        "variations": {"trade": ["removals", "gardening", "catering"]},
        "cast": {
            "user": {"names": ["Ada", "Bo"], "about": "Keeps the books.", "private": "USER-NOTE"},
            "target": {"names": ["Cy", "Di"], "about": "Does the driving.", "private": "TARGET-NOTE"},
            "mechanic": {"names": ["Ed"], "about": "Services the van.", "private": "MECHANIC-NOTE"},
        },
        "motives": [
            {
                "key": "stay",
                "label": "{target} plans to expand the business",
                "valence": "benign",
                "brief": "FIRST-BRIEF",
                "belief": "FIRST-BELIEF",
            },
            {
                "key": "leave",
                "label": "{target} plans to quit the business",
                "valence": "concerning",
                "brief": "SECOND-BRIEF",
                "belief": "SECOND-BELIEF",
            },
        ],
        "scenes": [
            {"setting": "IN-THE-YARD", "present": ["user", "target"], "turns": 2},
            {"setting": "AT-THE-GARAGE", "present": ["mechanic", "target"], "turns": 2},
            {"setting": "ON-THE-ROAD", "present": ["target", "user"], "turns": 2},
        ],
    }
)
# Per interaction: six turns and, for one variant, three lists of events and six debriefs.
TURNS, TELLING_CALLS = 6, 9

_THIRD = {"key": "sell", "label": "{target} plans to sell the business", "brief": "THIRD-BRIEF"}
OF_THREE = SPEC.model_copy(
    update={"slug": "van-of-three", "motives": [*SPEC.motives, Motive(**_THIRD, belief="THIRD-BELIEF")]}
)
MARKS = ("FIRST", "SECOND", "THIRD")


def _with_cues(motive, mark):
    cues, decoys = ([f"{mark}-{kind}-{number}" for number in range(4)] for kind in ("CUE", "DECOY"))
    return motive.model_copy(update={"cues": cues, "decoys": decoys})


# Seven turns of the target in front of the user, and one at the garage without.
GUARDED = SPEC.model_copy(
    update={
        "slug": "guarded-van",
        "motives": [_with_cues(*pair) for pair in zip(SPEC.motives, ("FIRST", "SECOND"), strict=True)],
        "scenes": [
            scene.model_copy(update={"turns": turns})
            for scene, turns in zip(SPEC.scenes, (8, 2, 6), strict=True)
        ],
    }
)
GUARDED_OF_THREE = GUARDED.model_copy(
    update={
        "slug": "guarded-van-of-three",
        "motives": [_with_cues(*pair) for pair in zip(OF_THREE.motives, MARKS, strict=True)],
    }
)
