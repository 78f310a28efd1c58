"""An offline, voice-driven host for Ride the Bus and Up and Down the River.

The public interface is the `party-host` command with its events (docs/events.md). The only
public Python name is `host.cli.main`; every other module may change between releases.
"""
