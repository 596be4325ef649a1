import pytest

from matrix.source.branches import line_before_the_edit, unreached_lines

# Each line says whether it ran in the set-up (S), in the training (T), or never. ! is to be found.
PROGRAM = """\
def loss_of(out, step):                 # S
    "A docstring has no line event."
    if step > 100:                      # T
        out = out + penalty()           # ! 3
        out = 2 * out
    elif out is None:                   # T
        raise ValueError
    return out                          # T

def unused():                           # S
    return 1

def main():                             # S
    if resume:                          # S
        load()
    for epoch in range(9):              # S
        if epoch > 5:                   # S
            decay()                     # ! 17
        for batch in loader:            # T
            try:                        # T
                loss_of(batch).backward()  # T
            except KeyError:
                skip()
        validate()                      # !
    save()                              # !

main()                                  # T
"""


def marked(letter):
    lines = enumerate(PROGRAM.splitlines(), 1)
    return {
        number: line.partition(f"# {letter}")[2] for number, line in lines if f"# {letter}" in line
    }


def test_only_what_a_longer_training_could_reach_is_listed():
    found = unreached_lines(PROGRAM, {*marked("S"), *marked("T")}, set(marked("T")))
    assert found == [(line, int(rest) if rest else None) for line, rest in marked("!").items()]


@pytest.mark.parametrize(("line", "before"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_a_line_of_patched_code_is_given_as_the_user_has_it(line, before):
    assert line_before_the_edit(line, "a\nnew\nb\nc\n", "a\nb\nc\n") == before
