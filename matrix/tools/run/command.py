"""From a request to a published report."""

from dataclasses import replace
from pathlib import Path

from matrix import cancellation
from matrix.errors import BadInput, Interrupted
from matrix.judge.verdict import machine_failed
from matrix.lab.artifacts import Artifacts, check_patterns
from matrix.lab.lab import Lab
from matrix.lab.progress import Progress
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.lab.sharding import shard_record
from matrix.plan.cells import Plan, on_this_machine
from matrix.plan.frozen import load_plan
from matrix.plan.shards import only_shard, parse_shard
from matrix.report.text import badge_names
from matrix.request import DEFAULT_JOBS, GpuOptions, ReportOptions, RunOptions, Selection, Targets
from matrix.results.baseline import baseline_for
from matrix.results.folder import claim
from matrix.results.journal import JOURNAL, Journal
from matrix.results.record import Results
from matrix.tools.answer import Answer
from matrix.tools.consent import get_consent
from matrix.tools.explain.explainer import Explainer
from matrix.tools.planning import cases_for, planner_for, this_machine
from matrix.tools.run.slurm import run_on_cluster
from matrix.tools.wheels import with_fitting_wheels


def run(
    targets: Targets,
    selection: Selection,
    options: RunOptions,
    nodes: GpuOptions,
    publication: ReportOptions,
    progress: Progress,
) -> Answer:
    if not options.slurm and (options.prebuild or nodes.gpu):
        raise BadInput(
            "--prebuild, --gpu and --driver go with --slurm. To plan for another GPU, use `plan --gpu`."
        )
    with Lab(this_machine(), progress, is_strict=False) as lab:
        plan = _plan(targets, selection, options, nodes, lab).with_options(targets, options.keep)
        plan = replace(plan, explain=options.explain or plan.explain)
        publication = replace(publication, strict=publication.strict or plan.strict)
        check_patterns(plan.options.keep)
        has_changes = any(case.change for case in plan.cases.values())
        with claim(publication.out, badge_names(plan.cases), has_changes=has_changes):
            baseline = baseline_for(publication.baseline, publication.out, progress.note)
            progress.note(*plan.notes)
            carry_out = run_on_cluster if options.slurm else _run_here
            results = carry_out(plan, options, publication.out, lab)
            progress.end()
            from matrix.report.conclusion import (
                conclude,  # only now, so that the first cell does not wait for it
            )

            return conclude(results, baseline, publication, progress)


def _plan(
    targets: Targets, selection: Selection, options: RunOptions, nodes: GpuOptions, lab: Lab
) -> Plan:
    if options.plan_file:
        may_be_added = Targets(
            timeout=targets.timeout,
            cuda_as_cpu=targets.cuda_as_cpu,
            fresh=targets.fresh,
            allow_write=targets.allow_write,
        )
        if targets != may_be_added or selection not in (Selection(), Selection(backend="local")):
            raise BadInput(
                "A plan already fixes the cases and environments. Give those to `torchmatrix plan`."
            )
        plan = load_plan(options.plan_file)
        is_local = any(environment.backend == "local" for environment in plan.environments.values())
        if selection.backend and not is_local:
            raise BadInput(
                "This plan runs in containers, so leave out --backend local, or make the plan with it."
            )
        if is_local and not selection.backend and not plan.backend_was_chosen:
            get_consent(plan.cases.values(), "the plan uses the local backend", lab.progress)
        return plan
    planner = planner_for(selection, lab.machine, lab.progress, targets.project)
    cases = cases_for(targets, planner)
    if options.slurm:
        if not selection.backend and not selection.interpreter:
            get_consent(cases, "--slurm uses no containers", lab.progress)
        return planner.for_cluster(cases, nodes)
    return with_fitting_wheels(
        lambda cpu: planner.for_this_machine(cases, cpu_wheels=cpu), lab.machine, lab.progress
    )


def _run_here(plan: Plan, options: RunOptions, out: Path, lab: Lab) -> Results:
    if not options.shard:
        return _run_all(plan, options, out, lab)
    index, count = parse_shard(options.shard)
    own = on_this_machine(only_shard(plan, index, count), lab.machine.cards("local").hardware())
    results = _run_all(own, options, out, lab)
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
    except Interrupted:
        cancellation.check()  # Ctrl-C goes on upward. What remains is the deadline.
        explainer.share_answers()
        too_late = machine_failed(
            f"The run reached its deadline of {options.deadline} first. --resume goes on from here."
        )
        for cell in plan.cells:
            if cell not in recorder.cells:
                recorder.add_not_run(cell, too_late)
    for note in artifacts.notes() if artifacts else ():
        recorder.note(note)
    return recorder.results()


def _prepare_report() -> None:
    from matrix.report.publish import prepare  # on an idle core, for the same reason

    prepare()
