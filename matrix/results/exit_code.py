"""Whether a run as a whole is green."""

from matrix.results.record import Identity, Results

AS_EXPECTED, UNEXPECTED, BROKEN_RUN = 0, 1, 3


def exit_code(results: Results) -> int:
    if any(cell.is_unexpected for cell in results.cells):
        return UNEXPECTED
    ran_nothing = not results.shard and not any(cell.ran for cell in results.cells)
    has_error = any(cell.status == "error" for cell in results.cells)
    has_gap = results.strict and any(cell.status == "skipped" and not cell.own_skip for cell in results.cells)
    return BROKEN_RUN if has_error or ran_nothing or has_gap or idle_devices(results) else AS_EXPECTED


def idle_devices(results: Results) -> list[str]:
    """What was asked for and ran no cell. Each GPU counts alone, so that one pool cannot hide a dead one."""
    busy: list[Identity] = [cell for cell in results.cells if cell.ran]
    if results.shard:
        busy += [cell for cell in results.shard.owed if not cell.skip]
    used = {name for cell in busy for name in (cell.device, cell.gpu)}
    idle = [device for device in results.requested_devices if device not in used]
    if "cuda" in results.requested_devices and "cuda" not in idle:
        idle += sorted({cell.gpu for cell in results.cells if cell.gpu and cell.gpu not in used})
    return idle
