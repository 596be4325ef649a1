"""Plans the cells, runs them here or on a cluster, and publishes the report."""

from dataclasses import replace
from pathlib import Path

from matrix import cancellation
from matrix.engine.investigation import Investigation
from matrix.engine.tracing import Explainer
from matrix.errors import BadInput, Interrupted
from matrix.judge.verdict import machine_failed
from matrix.lab.artifacts import Artifacts, check_patterns
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder, shard_record
from matrix.lab.scheduler import Schedule, contrast_timeouts, run_cells
from matrix.plan.cells import Plan, on_this_machine
from matrix.plan.frozen import load_plan
from matrix.plan.shards import only_shard, parse_shard
from matrix.report.anchors import badge_names
from matrix.request import (
    DEFAULT_JOBS,
    Answer,
    GpuOptions,
    ReportOptions,
    RunOptions,
    Selection,
    Targets,
)
from matrix.results.baseline import baseline_for
from matrix.results.folder import claim
from matrix.results.journal import JOURNAL, Journal
from matrix.results.record import Results
from matrix.tools.run.slurm import run_on_cluster


def run(
    investigation: Investigation, options: RunOptions, nodes: GpuOptions, report: ReportOptions
) -> Answer:
    if not options.slurm and (options.prebuild or nodes.gpu):
        raise BadInput(
            "--prebuild, --gpu and --driver go with --slurm. "
            "To plan for another GPU, use `plan --gpu`."
        )
    lab, progress = investigation.lab, investigation.progress
    investigation.allow_new_files()
    plan = _plan(investigation, options, nodes).with_options(investigation.targets, options.keep)
    plan = replace(plan, explain=options.explain or plan.explain)
    report = replace(report, strict=report.strict or plan.strict)
    check_patterns(plan.options.keep)
    has_changes = any(case.change for case in plan.cases.values())
    with claim(report.out, badge_names(plan.cases), has_changes=has_changes):
        baseline = baseline_for(report.baseline, report.out, progress.note)
        progress.note(*plan.notes)
        if options.slurm:
            results = run_on_cluster(plan, options, report.out, lab)
        elif options.shard:
            results = _run_shard(plan, options.shard, options, report.out, lab)
        else:
            results = _run_all(plan, options, report.out, lab)
        progress.end()
        # This is imported only now, so that the first cell does not wait for it.
        from matrix.report.publish import conclude

        return conclude(results, baseline, report, progress)


def _plan(investigation: Investigation, options: RunOptions, nodes: GpuOptions) -> Plan:
    if options.plan_file:
        return _frozen_plan(investigation, options.plan_file)
    cases = investigation.cases_to_run()
    if not options.slurm:
        return investigation.plan(cases)
    selection = investigation.selection
    if not selection.backend and not selection.interpreter:
        investigation.choices.require_consent(cases, "--slurm uses no containers")
    return investigation.planner.for_cluster(cases, nodes)


def _frozen_plan(investigation: Investigation, file: Path) -> Plan:
    targets, selection = investigation.targets, investigation.selection
    may_be_added = Targets(
        timeout=targets.timeout,
        steps=targets.steps,
        batches=targets.batches,
        cuda_as_cpu=targets.cuda_as_cpu,
        fresh=targets.fresh,
        allow_write=targets.allow_write,
    )
    if targets != may_be_added or selection not in (Selection(), Selection(backend="local")):
        raise BadInput(
            "A plan already fixes the cases and environments. Give those to `torchmatrix plan`."
        )
    plan = load_plan(file)
    is_local = any(environment.backend == "local" for environment in plan.environments.values())
    if selection.backend and not is_local:
        raise BadInput(
            "This plan runs in containers, so leave out --backend local, or make the plan with it."
        )
    if is_local and not selection.backend and not plan.backend_was_chosen:
        why = "the plan uses the local backend"
        investigation.choices.require_consent(plan.cases.values(), why)
    return plan


def _run_shard(plan: Plan, shard: str, options: RunOptions, out: Path, lab: Lab) -> Results:
    index, count = parse_shard(shard)
    hardware = lab.machine.cards("local").hardware()
    own_share = on_this_machine(only_shard(plan, index, count), hardware)
    results = _run_all(own_share, options, out, lab)
    return results.model_copy(update={"shard": shard_record(plan, index, count)})


def _run_all(plan: Plan, options: RunOptions, out: Path, lab: Lab) -> Results:
    lab.progress.expect(len(plan.cells))
    recorder = CellRecorder(plan, lab, Journal(out / JOURNAL, resume=options.resume))
    artifacts = Artifacts(plan.options.keep, out) if plan.options.keep else None
    schedule = Schedule(
        options.jobs or DEFAULT_JOBS,
        may_be_cut_short=bool(options.deadline),
        artifacts=artifacts,
        when_idle=_prepare_report,
    )
    explainer = Explainer(lab, recorder, every_cell=False)
    try:
        with cancellation.scope(options.seconds_allowed):
            if plan.explain:
                explainer.run(schedule)
            else:
                run_cells(lab, recorder, schedule)
            contrast_timeouts(lab, recorder)
    except Interrupted:
        cancellation.check()  # Ctrl-C goes on upward, so what remains is the deadline
        explainer.share_explanations()
        too_late = machine_failed(
            f"The run reached its deadline of {options.deadline} first. --resume goes on from here."
        )
        for cell in plan.cells:
            if cell not in recorder.cells:
                recorder.add_not_run(cell, too_late)
    if artifacts:
        for note in artifacts.notes():
            recorder.note(note)
    return recorder.results()


def _prepare_report() -> None:
    """Imports the report's libraries and compiles its templates, on a core that is idle."""
    from matrix.report.publish import prepare

    prepare()
