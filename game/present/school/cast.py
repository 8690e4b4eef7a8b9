"""How the school's dragons look."""

from game.present.family.dragons import Look

LEARNER = Look("green", "wizard")
PERSON = Look("blue")
RIVALS = {
    "random": Look("pink", "goggles"),
    "easy": Look("blue", "flowers"),
    "medium": Look("pink", "explorer"),
    "hard": Look("purple", "pirate"),
}
