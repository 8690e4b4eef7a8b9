"""The buddy's rank and face, and the landmarks that home shows."""

from game.bots.buddy import Rating
from game.present.boardgame.buddy import Face, buddy, face_for
from game.present.boardgame.landmarks import LANDMARKS, reached
from game.present.family.buddy import RANKS, rank_for, rank_of
from game.present.figures.pictures import Mood
from game.present.ui.texts import LANGUAGES, Texts


def test_the_rank_follows_the_strength_for_the_weakest_child():
    ranks = [rank_of(percent / 100) for percent in range(101)]
    assert ranks == sorted(ranks)
    assert set(ranks) == set(range(1, RANKS + 1))
    assert rank_of(None) == rank_of(Rating().strength) == rank_for([(1.0, 9), None])
    assert rank_for([(1.0, 9), (0.5, 2)]) == 3


def test_each_rank_and_face_looks_different():
    assert len({buddy(rank, face).svg for rank in range(1, RANKS + 1) for face in Face}) == RANKS * len(Face)
    assert [face_for(mood) for mood in (Mood.THINK, Mood.BEAM, Mood.SHUDDER)] == ["think", "happy", "oops"]


def test_a_landmark_is_reached_at_its_field_and_has_a_name_in_every_language():
    assert [len(reached(field)) for field in (4, 5, 14, 100)] == [0, 1, 2, len(LANDMARKS)]
    for texts in map(Texts, LANGUAGES):
        assert len({texts(mark.text_key) for mark in LANDMARKS}) == len(LANDMARKS)
