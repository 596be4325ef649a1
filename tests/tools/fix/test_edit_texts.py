"""The edits that `fix` tries, as text in and text out. The findings are written by hand."""

import difflib
import textwrap

import pytest

from matrix.engine.fixing.edits.candidates import Candidates
from matrix.results.explanation import Call, Finding, Site, SourceLine, Variable

FILE = "bug.py"


def line(number, file=FILE):
    return SourceLine(file=file, line=number)


def site(number, callers=(), function="", **facts):
    """`callers` are the lines of the module that lead to it."""
    stack = [Call(file=FILE, line=each) for each in callers]
    stack.append(Call(file=FILE, line=number, function=function))
    return Site(file=FILE, line=number, stack=stack, **facts)


def step(number, **facts):
    return site(number, kind="optimizer", **facts)


def text(source):
    """The first line of a triple-quoted source is line 1."""
    return textwrap.dedent(source).strip("\n") + "\n"


def edits(source, *findings):
    candidates = Candidates(lambda at: text(source) if at.file == FILE else None)
    found = list(candidates.for_the_first(findings))
    for edit in found:
        compile(edit.code, FILE, "exec")
    return found


def texts(source, *findings):
    return [edit.code for edit in edits(source, *findings)]


def changes(source, *findings):
    """Each edit as its new lines. One that was inserted, and replaces none, has its number too."""
    old = text(source).splitlines()
    found = []
    for edited in texts(source, *findings):
        new = edited.splitlines()
        lines = []
        for tag, _, _, start, end in difflib.SequenceMatcher(None, old, new).get_opcodes():
            if tag == "insert":
                lines += [f"+{index + 1} {new[index]}" for index in range(start, end)]
            elif tag == "replace":
                lines += new[start:end]
        found.append("\n".join(lines))
    return found


def of_write(source, kind, operation="", at=1, **facts):
    return changes(source, Finding(writes=[site(at, kind=kind, operation=operation)], **facts))


# A write becomes one to a new tensor.


@pytest.mark.parametrize(
    ("source", "operation", "expected"),
    [
        ("x += y", "+=", "x = x + y"),
        ("x += y * 2", "+=", "x = x + y * 2"),
        ("x += (y * 2)", "+=", "x = x + (y * 2)"),
        ("x -= y + 2", "-=", "x = x - (y + 2)"),
        ("x /= y * 2", "/=", "x = x / (y * 2)"),
        ("x *= -y", "*=", "x = x * -y"),
        ("x += a if b else c", "+=", "x = x + (a if b else c)"),
        ("x  *=  f(y)  # Stays.", "*=", "x = x * f(y)  # Stays."),
        ("self.total += y", "+=", "self.total = self.total + y"),
        ("levels[i] += y", "+=", "levels[i] = levels[i] + y"),
        ("é = 'ü'; x += 1", "+=", "é = 'ü'; x = x + 1"),
        ("n -= 1; x += 1", "+=", "n -= 1; x = x + 1"),
    ],
)
def test_an_augmented_assignment_is_written_out(source, operation, expected):
    assert of_write(source, "augmented", operation)[0] == expected


@pytest.mark.parametrize(
    ("source", "kind", "operation", "expected"),
    [
        ("x.add_(1)", "method", "add_", "x = x.add(1)"),
        ("y = x.add_(1)", "method", "add_", "y = x.add(1)"),
        ("x.mul_(2).add_(1)", "method", "mul_", "x = x.mul(2).add_(1)"),
        ("torch.relu_(x)", "method", "relu_", "x = torch.relu(x)"),
        ("torch.nn.functional.elu_(x)", "method", "elu_", "x = torch.nn.functional.elu(x)"),
        ("relu_(x)", "method", "relu_", "x = relu(x)"),
        ("self.h.zero_()", "method", "zero_", "self.h = self.h.clone().zero_()"),
        ("nn.init.normal_(w)", "method", "normal_", "w = nn.init.normal_(w.clone())"),
        ("torch.add(x, 1, out=x)", "out", "add(out=)", "x = torch.add(x, 1)"),
        ("y = torch.add(x, out=z, alpha=2)", "out", "add(out=)", "y = torch.add(x, alpha=2)"),
        ("F.relu(x, inplace=True)", "argument", "relu", "x = F.relu(x, inplace=False)"),
        ("y = F.relu(x, True)", "argument", "relu", "y = F.relu(x, False)"),
    ],
)
def test_a_call_gives_a_new_tensor_which_is_kept(source, kind, operation, expected):
    assert of_write(source, kind, operation)[0] == expected


def test_each_edit_says_what_it_does():
    finding = Finding(writes=[site(1, kind="method", operation="add_")])
    assert [(edit.what, edit.changes_training) for edit in edits("x.add_(1)", finding)] == [
        ("Call `add` in the place of `add_`.", ""),
        ("Write to a copy of `x`.", ""),
    ]


@pytest.mark.parametrize(
    ("source", "kind", "operation"),
    [
        ("x[0] += 1", "slice", "+="),
        ("x[0] = 1", "slice", "[...] ="),
        ("x[0].add_(1)", "method", "add_"),
        ("x.view(-1).add_(1)", "method", "add_"),
        ("x.data += 1", "data", "+="),
        ("x.data = y", "data", ".data ="),
        ("x.data.add_(1)", "data", "add_"),
        ("y = self.act(x)", "module", "relu"),
        ("F.relu(x, training=True)", "argument", "relu"),
    ],
)
def test_a_write_that_has_no_out_of_place_form_goes_to_a_copy(source, kind, operation):
    assert of_write(source, kind, operation) == ["+1 x = x.clone()"]


@pytest.mark.parametrize(
    ("built", "expected"),
    [
        ("nn.ReLU(inplace=True)", "nn.ReLU(inplace=False)"),
        ("nn.ReLU(inplace=config.fast)", "nn.ReLU(inplace=False)"),
        ("nn.LeakyReLU(0.1, True)", "nn.LeakyReLU(0.1, False)"),
        ("Sequential(Linear(2, 2), ReLU(True))", "Sequential(Linear(2, 2), ReLU(False))"),
        ("Swish()", "Swish(inplace=False)"),
        ("Swish(2)", "Swish(2, inplace=False)"),
        ("Swish((1 + 1),)", "Swish((1 + 1), inplace=False)"),
    ],
)
def test_a_module_is_built_out_of_place(built, expected):
    finding = Finding(writes=[site(2, kind="module", built=line(1))])
    assert changes(f"self.act = {built}\ny = self.act(x)", finding) == [
        f"self.act = {expected}",
        "+2 x = x.clone()",
    ]


@pytest.mark.parametrize("given", ["", ", broadcast_buffers=True"])
def test_buffers_are_no_longer_broadcast(given):
    finding = Finding(writes=[site(2, kind="broadcast", built=line(1))])
    (edit,) = edits(f"net = DDP(net{given})\nnet(x)", finding)
    assert edit.code == "net = DDP(net, broadcast_buffers=False)\nnet(x)\n"
    assert edit.changes_training == "Each process now keeps its own buffers."


def test_the_update_of_a_leaf_goes_under_no_grad_with_the_files_own_indentation():
    source = "for w in weights:\n\tw -= (\n\t\t0.1 * w.grad)"
    finding = Finding(error="leaf", writes=[site(2, kind="augmented", operation="-=")])
    assert texts(source, finding) == [
        "for w in weights:\n\twith torch.no_grad():\n\t\tw -= (\n\t\t\t0.1 * w.grad)\n"
    ]


def test_a_loop_on_one_line_is_not_put_under_no_grad():
    assert of_write("for w in weights: w -= w.grad", "augmented", "-=", error="leaf") == []


@pytest.mark.parametrize("error", ["leaf", "view"])
def test_a_related_error_gets_no_copy_where_its_tensor_was_made(error):
    found = of_write("w = f(a)\nw += 1", "augmented", "+=", at=2, error=error, saved=site(1))
    assert found[:2] == ["w = w + 1", "+2 w = w.clone()"]
    assert not [change for change in found if "f(a" in change]


# A copy goes before the write.


def test_the_copy_may_be_of_a_list_or_of_its_item():
    assert of_write("maps[0].data += 1", "data", "+=") == [
        "+1 maps = maps.clone()",
        "+1 maps[0] = maps[0].clone()",
    ]


def test_self_is_not_copied():
    assert of_write("self.state[0] = 1", "slice") == ["+1 self.state = self.state.clone()"]


@pytest.mark.parametrize("kind", ["slice", "memory"])
def test_a_view_is_taken_from_the_copy(kind):
    source = """
        def unrelated(other):
            row = other[0]
        flat = y.view(-1)
        row = flat[:2]
        n = 3
        row.data = z
        row = later[0]
    """
    assert of_write(source, kind, at=6) == [
        "+4 flat = flat.clone()",
        "+3 y = y.clone()",
        "+6 row = row.clone()",
    ]


def test_an_indexed_tensor_is_copied_before_the_one_that_it_came_from():
    assert of_write("y = x.exp()\ny[0] = 1", "slice", at=2) == [
        "+2 y = y.clone()",
        "+1 x = x.clone()",
    ]


def test_one_copy_serves_the_outermost_loop_that_does_not_save():
    source = """
        for epoch in epochs:
            total = y * y
            for i in rows:
                while more():
                    y[i] = 0
    """
    assert of_write(source, "slice", at=5, saved=site(2))[:2] == [
        "+3     y = y.clone()",
        "+5             y = y.clone()",
    ]


# A copy goes where the tensor is saved.


def of_save(source, operation, operand):
    """The write is in a file that cannot be edited."""
    write = Site(file="package.py", line=1, kind="method")
    saved = site(1, operation=operation)
    return changes(source, Finding(saved=saved, writes=[write], operand=operand))


@pytest.mark.parametrize(
    ("source", "operation", "operand", "expected"),
    [
        ("y = f(x).exp()", "exp", "output 0", ["y = f(x).exp().clone()"]),
        ("y = a * b", "*", "input 1", ["y = a * b.clone()", "y = a.clone() * b"]),
        ("y = a * 2", "*", "input 1", ["y = a.clone() * 2", "y = (a * 2).clone()"]),
        ("y = a.mm(b)", "mm", "input 0", ["y = a.clone().mm(b)", "y = a.mm(b.clone())"]),
        ("y = torch.mm(*c, b)", "torch.mm", "", ["y = torch.mm(*c, b.clone())"]),
        ("y = a[:, index]", "[...]", "input 0", ["y = a[:, index.clone()]"]),
        ("y = f(g(x))", "relu", "output 0", ["y = f(g(x).clone())", "y = f(g(x)).clone()"]),
    ],
)
def test_the_likeliest_operand_is_copied_first(source, operation, operand, expected):
    assert of_save(source, operation, operand)[: len(expected)] == expected


def test_a_saving_operation_that_is_in_place_is_copied_before_or_after():
    assert of_save("x *= y", "*=", "input 0") == [
        "x *= y.clone()",
        "+2 x = x.clone()",
        "x = x.clone() * y",
    ]
    assert of_save("x.relu_()", "relu_", "output 0") == ["+2 x = x.clone()"]


def test_a_long_line_gets_only_eight_copies():
    assert len(of_save("y = f(a, b, c, d, e, g, h, i, j, k)", "f", "input 0")) == 8


@pytest.mark.parametrize(
    ("write", "name", "is_read"),
    [
        ("y += 1\nprint(kept)", "kept", True),
        ("y += 1\nkept[0] = 1", "kept", True),
        ("y += 1\nkept = kept * 2", "kept", True),
        ("y += 1\nif c:\n    kept = 1\nprint(kept)", "kept", True),
        ("y += 1", "self.kept", True),
        ("y += 1", "kept", False),
        ("y += 1\nkept = 1\nprint(kept)", "kept", False),
        ("y += 1\nfor kept in all:\n    print(kept)", "kept", False),
        ("y += 1\nprint(other.kept, kept=1)", "kept", False),
        ("y += 1\ndef f():\n    print(kept)", "kept", False),
        ("y += 1\nprint(y)", "y", False),
        ("y.add_(1)\nprint(y)", "y", False),
        ("F.relu(y, inplace=True)\nprint(y)", "y", False),
        ("torch.add(a, b, out=y)\nprint(y)", "y", False),
    ],
)
def test_the_save_is_edited_first_if_another_variable_needs_the_write(write, name, is_read):
    variables = [Variable(file=FILE, line=2, name=name)]
    finding = Finding(
        saved=site(1, operation="exp"),
        operand="output 0",
        writes=[site(2, kind="argument", operation="+=", names=variables)],
    )
    found = changes(f"y = w.exp()\n{write}", finding)
    assert len(found) > 1
    assert found.index("y = w.exp().clone()") == (0 if is_read else len(found) - 1)


@pytest.mark.parametrize(
    ("first_in_loop", "first_edit"),
    [("print(kept)", "y = w.exp().clone()"), ("kept = y", "    y = y + 1")],
)
def test_a_variable_may_be_read_in_the_next_iteration(first_in_loop, first_edit):
    source = f"y = w.exp()\nwhile more():\n    {first_in_loop}\n    y += 1"
    variables = [Variable(file=FILE, line=4, name="kept")]
    write = site(4, kind="augmented", operation="+=", names=variables)
    finding = Finding(saved=site(1, operation="exp"), operand="output 0", writes=[write])
    assert changes(source, finding)[0] == first_edit


# A backward goes before the step.

GAN = """
    g_opt = optim.Adam(maker.parameters(), lr=0.1)
    d_opt.zero_grad()
    d_loss.backward(retain_graph=True)
    d_opt.step()
    g_opt.zero_grad()
    g_loss.backward()
    g_opt.step()
"""


def orders(source, *findings):
    """Each edit as the old numbers of its lines, with the text of any line that is new."""
    old = text(source).splitlines()
    return [
        [old.index(each) + 1 if each in old else each for each in edited.splitlines()]
        for edited in texts(source, *findings)
    ]


def test_two_updates_are_put_in_each_order_that_might_work():
    listed = "list(maker.parameters())"
    held = '[p for group in g_opt.param_groups for p in group["params"] if p.requires_grad]'
    assert orders(GAN, Finding(writes=[step(4)], backward=site(6))) == [
        [1, 5, 6, 7, 2, 3, 4],
        [1, 5, 6, 2, 3, 4, 7],
        [1, 2, 3, 5, 6, 4, 7],
        [1, 2, 3, 5, f"g_loss.backward(inputs={listed})", 4, 7],
        [1, 2, 3, 5, f"g_loss.backward(inputs={held})", 4, 7],
    ]


@pytest.mark.parametrize("stepping", ["d_opt.step()", "scaler.step(d_opt)"])
def test_an_optimizer_that_is_cleared_after_its_step_is_also_cleared_before(stepping):
    source = f"""
        d_loss.backward()
        {stepping}
        d_opt.zero_grad(True)
        g_loss.backward()
    """
    assert orders(source, Finding(writes=[step(2)], backward=site(4))) == [
        [4, "d_opt.zero_grad()", 1, 2, 3],
        [4, 1, 2, 3],
        [1, 3, 4, 2],
    ]


def test_the_loss_may_move_with_its_backward_but_a_later_update_stays():
    source = """
        d_opt.zero_grad(); d_loss.backward()
        d_opt.step()
        g_loss = score.mean()
        g_loss.backward()
        other.backward()
        other_opt.step()
    """
    assert orders(source, Finding(writes=[step(2)], backward=site(4))) == [
        [4, 1, 2, 3, 5, 6],
        [3, 4, 1, 2, 5, 6],
        [1, 3, 4, 2, 5, 6],
    ]


def test_comments_and_gaps_move_with_their_statements():
    source = """
        for batch in data:
            # The critic.
            d_opt.zero_grad()
            d_loss.backward()
            d_opt.step()

            # The maker.
            g_loss.backward()
            g_opt.step()
        done()
    """
    first, *_ = orders(source, Finding(writes=[step(5)], backward=site(8)))
    assert first == [1, 7, 8, 9, 6, 2, 3, 4, 5, 10]


def test_the_steps_of_all_findings_move_together():
    source = "a_opt.step()\nb_opt.step()\nloss.backward()"
    findings = [Finding(writes=[step(number)], backward=site(3)) for number in (1, 2)]
    assert orders(source, *findings)[-1] == [3, 1, 2]


def test_the_calls_that_lead_to_the_step_and_the_backward_are_moved():
    source = "update_critic()\nif ready:\n    update_maker()\ndef f():\n    pass"
    write = step(5, callers=[1], function="update_critic")
    backward = site(5, callers=[3], function="update_maker")
    assert orders(source, Finding(writes=[write], backward=backward)) == [[2, 3, 1, 4, 5]]


def test_any_other_write_moves_after_the_backward_as_a_last_resort():
    write = site(1, kind="augmented", operation="*=")
    found = edits("scale *= 0.9\nloss.backward()", Finding(writes=[write], backward=site(2)))
    assert found[-1].code == "loss.backward()\nscale *= 0.9\n"
    assert found[-1].what == "Write only after this backward."


@pytest.mark.parametrize(
    ("write", "backward"),
    [
        (step(7), site(6)),
        (step(6), site(6)),
        (step(4, function="f"), site(6, function="g")),
        (step(4), site(99)),
        (step(99), site(6)),
        (step(4), None),
    ],
    ids=["step is later", "one line", "two functions", "no backward", "no step", "not known"],
)
def test_nothing_is_reordered(write, backward):
    assert edits(GAN, Finding(writes=[write], backward=backward)) == []


@pytest.mark.parametrize(("module", "count"), [("", 3), ("net (Linear)", 0)])
def test_a_stepped_weight_is_copied_unless_a_layer_saves_it(module, count):
    finding = Finding(saved=site(1, operation="mm", module=module), writes=[step(2)])
    assert len(edits("y = x.mm(w)\noptimizer.step()", finding)) == count


def test_a_step_that_moves_only_idle_weights_gets_gradients_of_none():
    source = "while more():\n  opt.zero_grad()\n  opt.step()"
    cleared = [line(2), line(2), line(3, "other.py")]
    finding = Finding(writes=[step(3, zero_gradient=True, cleared=cleared)])
    assert changes(source, finding) == [
        "  opt.zero_grad(set_to_none=True)",
        "  for group in opt.param_groups:\n"
        '    for parameter in group["params"]:\n'
        "      parameter.grad = None",
    ]
    assert all("Momentum" in edit.changes_training for edit in edits(source, finding))


@pytest.mark.parametrize(("clearing", "is_idle"), [("opt.zero_grad()", False), ("clear()", True)])
def test_the_clearing_stays(clearing, is_idle):
    finding = Finding(writes=[step(2, zero_gradient=is_idle, cleared=[line(1)])])
    assert edits(f"{clearing}\nopt.step()", finding) == []


# A graph is kept, or cut.

RECURRENT = """
    for x in data:
        state = cell(x, state)
        loss = f(state)
        loss.backward()
"""


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ("a.backward()", ["a.backward(retain_graph=True)"]),
        ("a.backward(retain_graph=False)", ["a.backward(retain_graph=True)"]),
        ("g = autograd.grad(a, w)", ["g = autograd.grad(a, w, retain_graph=True)"]),
        (
            "autograd.backward(l for l in ls)",
            ["autograd.backward((l for l in ls), retain_graph=True)"],
        ),
        ("train(a)", []),
    ],
)
def test_the_first_of_two_backwards_keeps_the_graph(first, expected):
    finding = Finding(error="freed", earlier_backward=site(1), backward=site(2))
    assert changes(f"{first}\nb.backward()", finding) == expected


def test_a_graph_from_the_last_iteration_is_cut_rather_than_kept():
    carriers = [site(2, holder="state"), site(3)]
    finding = Finding(error="freed", writes=carriers, earlier_backward=site(4), backward=site(4))
    assert changes(RECURRENT, finding) == [
        "+5     state = state.detach()",
        "    state = cell(x, state).detach()",
        "+3     state = state.detach()",
        "+2     state = state.detach()",
        "    loss.backward(retain_graph=True)",
    ]
    found = edits(RECURRENT, finding)
    assert [edit.cuts_history for edit in found] == [True, True, True, True, False]
    assert "earlier iterations" in found[0].changes_training


def test_a_graph_that_another_line_has_freed_is_kept_rather_than_cut():
    carriers = [site(1, holder="y")]
    finding = Finding(error="freed", writes=carriers, earlier_backward=site(2), backward=site(3))
    found = changes("y = f(x)\ny.backward()\ng(y).backward()", finding)
    assert found[:2] == ["y.backward(retain_graph=True)", "+4 y = y.detach()"]


def test_each_part_of_a_tuple_is_detached():
    finding = Finding(carried=[site(2, holder="state", holds_several=True)], backward=site(4))
    first, *_ = changes(RECURRENT, finding)
    assert first == "+5     state = tuple(part.detach() for part in state)"


def test_what_is_appended_is_detached():
    finding = Finding(error="freed", writes=[site(1, holder="past")])
    assert changes("past.append(a + b)", finding)[0] == "past.append((a + b).detach())"


@pytest.mark.parametrize(
    ("saved", "outside"),
    [
        (site(2, module="model.cell (GRUCell)"), ["+4 model.h = model.h.detach()"]),
        (site(2), []),
        (None, []),
    ],
)
def test_an_attribute_is_cut_in_its_method_and_then_from_outside(saved, outside):
    source = """
        def forward(self, x):
            self.h = self.cell(x, self.h)
        model(x).backward()
    """
    backward = site(3)
    backward.stack += [Call(file="package.py", line=2), Call(file=FILE, line=99)]
    finding = Finding(saved=saved, carried=[site(2, holder="self.h")], backward=backward)
    assert changes(source, finding) == [
        "    self.h = self.cell(x, self.h).detach()",
        "+3     self.h = self.h.detach()",
        "+2     self.h = self.h.detach()",
        *outside,
    ]


# Nothing can be edited.


@pytest.mark.parametrize(
    ("source", "write"),
    [
        ("x += 1", Site(file="package.py", line=1, kind="augmented", operation="+=")),
        ("x += (", site(1, kind="augmented", operation="+=")),
        ("# x += 1", site(1, kind="augmented", operation="+=")),
        ("x += 1", site(1, kind="statistics", operation="+=")),
        ("torch.seed_()", site(1, kind="method", operation="seed_")),
    ],
    ids=["another file", "not Python", "a comment", "another kind", "no tensor"],
)
def test_there_is_no_edit(source, write):
    assert edits(source, Finding(writes=[write])) == []


def test_an_edit_that_changes_nothing_is_left_out():
    finding = Finding(error="freed", earlier_backward=site(1), backward=site(2))
    assert edits("a.backward(retain_graph=True)\nb.backward()", finding) == []
