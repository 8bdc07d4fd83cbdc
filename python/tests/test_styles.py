import numpy as np
import pytest

import tankwars

UNPAID = dict.fromkeys(
    ["reward_win", "reward_hits", "penalty_hits", "penalty_misses", "reward_range", "practice"], 0
)


def genomes_for(scorer: tankwars.Scorer) -> np.ndarray:
    return np.random.default_rng(1).normal(0.5, 0.2, (12, scorer.gene_count))


@pytest.mark.parametrize(("stage", "team_size"), [(1, 1), (700, 2)])
def test_measuring_changes_no_score_and_depends_on_no_neighbour(stage: int, team_size: int) -> None:
    settings = {"team_size": team_size, "reward_range": 0}
    scorer = tankwars.Scorer("fighter", stage=stage, settings=settings, threads=2)
    genomes = genomes_for(scorer)
    champion = scorer.crew(genomes[0])
    scores, styles = scorer.measure(genomes, generation=3, champion=champion)
    assert scores.tobytes() == scorer.score(genomes, generation=3, champion=champion).tobytes()
    alone = scorer.measure(genomes[5:6], generation=3, champion=champion)[1]
    assert alone.tobytes() == styles[5:6].tobytes()
    assert np.ptp(styles["range"]) > 0
    assert (styles["mate_distance"] > 0).all() == (team_size > 1)
    assert (np.isnan(styles["hit_range"]) == (styles["accuracy"] == 0)).all()


@pytest.mark.parametrize(
    ("paid", "figure", "offset", "factor"),
    [
        ({"reward_moving": 1, "preferred_moving": 1}, "moving", 0, 1),
        ({"reward_range": 50, "preferred_range": 5}, "range", 55, -1),
        ({"reward_alive": 360}, "steps_alive", 0, 1),
        ({"reward_hits": 5}, "hits_dealt", 0, 1),
        ({"penalty_hits": 5, "battle_steps": 120}, "hits_taken", 0, -1),
        ({"reward_win": 1, "foes": "idle", "hits": 1}, "wins", 0, 1),
    ],
)
def test_a_style_is_of_the_battles_that_gave_the_score(
    paid: dict[str, int | str], figure: str, offset: int, factor: int
) -> None:
    settings: dict[str, int | str] = {**UNPAID, "hits": 5, "range_in_sight": "off", **paid}
    scorer = tankwars.Scorer("fighter", settings=settings, threads=1)
    scores, styles = scorer.measure(genomes_for(scorer))
    assert np.ptp(styles[figure]) > 0
    np.testing.assert_allclose(scores[:, 0], offset + factor * styles[figure], atol=1e-6)


def test_only_a_bouncer_banks_its_hits() -> None:
    for gun in ("cannon", "bouncer"):
        scorer = tankwars.Scorer("fighter", settings={"gun": gun, "against_foes": 8}, threads=1)
        styles = scorer.measure(genomes_for(scorer))[1]
        assert (np.nanmax(styles["banked"]) > 0) == (gun == "bouncer")


def test_classic_fights_have_no_style() -> None:
    scorer = tankwars.Scorer()
    with pytest.raises(tankwars.Error, match="only battles measure a style"):
        scorer.measure(genomes_for(scorer))
