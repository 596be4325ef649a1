"""The survey that torchmatrix ships, against the catalogue."""

from matrix.catalog.api import shipped_api
from matrix.catalog.changes import known_changes
from matrix.catalog.releases import known_releases

API = shipped_api()
# They have a name, and lie in neither one call of an operator, a layer or an optimizer, nor in
# whether that name or a parameter is there, its default or its deprecation.
OUT_OF_REACH = {
    "adamw_subclasses_adam",
    "averaged_model_buffers",
    "collate_unequal_lists",
    "dataloader_iterator_next",
    "grad_without_inputs",
    "legacy_autograd_function",
    "load_legacy_format",
    "load_tar_format",
    "module_backward_hook",
    "module_dict_order",
    "optimizer_state_shared",
    "seeded_multinomial",
    "seeded_randint_wide_range",
    "seeded_shuffle_order",
    "seeded_trunc_normal",
    "sequential_lr_empty_warmup",
    "set_grad_enabled_decorator",
    "upsample_old_pickle",
    "worker_numpy_seed",
}


def shows_in_the_names(change):
    before = API.releases[API.releases.index(change.release) - 1]
    for known in map(API.get, change.names):
        if known.callable.last == before or known.deprecated[:1] == [change.release]:
            return True
        for each in known.parameters.values():
            # No entry is about `out`, which may go in the same release by chance.
            is_removed = each.presence.last == before and each.name != "out"
            if is_removed or change.release in list(each.defaults)[1:]:
                return True
    return False


def test_it_has_every_minor_release_and_every_name_of_the_catalogue():
    minors = {"{}.{}".format(*release.version.release) for release in known_releases()}
    assert set(API.releases) == minors
    assert [name for change in known_changes() for name in change.names if not API.get(name)] == []


def test_it_finds_nine_in_ten_of_the_changes_that_lie_in_one_name():
    measured = {(each.change, each.after) for each in API.changes}
    in_reach = [each for each in known_changes() if each.names and each.id not in OUT_OF_REACH]
    missed = [
        change.id
        for change in in_reach
        if (change.id, change.release) not in measured and not shows_in_the_names(change)
    ]
    assert len(missed) <= len(in_reach) / 10, missed


def test_each_script_gave_something_else_on_its_two_sides():
    assert API.changes
    assert [each.name for each in API.changes if each.old == each.new] == []
