"""The committed list of numbers that no scene catches. Each `# reason` heads the numbers that it explains."""

NO_SCENE = "No scene yet."


def reasons_in(text: str) -> dict[str, str]:
    reasons = {}
    reason = NO_SCENE
    for line in text.splitlines():
        if line.startswith("# "):
            reason = line.removeprefix("# ")
        elif line:
            reasons[line] = reason
    return reasons


def listing(keys: list[str], reasons: dict[str, str]) -> str:
    groups: dict[str, list[str]] = {reason: [] for reason in [*reasons.values(), NO_SCENE]}
    for key in keys:
        groups[reasons.get(key, NO_SCENE)].append(key)
    return "\n".join("\n".join([f"# {reason}", *group, ""]) for reason, group in groups.items() if group)
