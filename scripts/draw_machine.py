"""Redraw the state diagram in docs/architecture.md from the machine's own table."""

import re
from pathlib import Path

from host.game.machine import STEPS, Auto
from host.game.moves import Change, Finish

PAGE = Path(__file__).parent.parent / "docs" / "architecture.md"
# These leave every waiting state, and would bury the rest.
FROM_ANYWHERE = (Change, Finish)


def diagram() -> str:
    labels: dict[tuple[str, str], list[str]] = {}
    for step in STEPS:
        if step.move not in FROM_ANYWHERE:
            condition = f"[{step.when.__name__}]" if step.when else "[else]"
            label = condition if step.move is Auto else step.move.__name__
            labels.setdefault((step.source, step.destination), []).append(label)
    arrows = [
        f"    {a} --> {b}: {', '.join(dict.fromkeys(each))}" for (a, b), each in labels.items()
    ]
    return "\n".join(["```mermaid", "stateDiagram-v2", "    [*] --> lobby", *arrows, "```"])


if __name__ == "__main__":
    PAGE.write_text(re.sub(r"(?s)```mermaid.*?```", diagram(), PAGE.read_text("utf-8")), "utf-8")
