from tests.support.sound_fixtures import card

__all__ = ["card"]
