from tests.support.sound_fixtures import card, hosts_voice

__all__ = ["card", "hosts_voice"]
