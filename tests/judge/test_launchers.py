"""A launcher's error has one signature, whatever Python and port it was given."""

from matrix.judge.signatures import without_drift


def test_the_python_and_the_port_of_a_command_are_left_out():
    first = "Command '['/envs/2.0/bin/python', '--master_port', '56505', 'a.py']' returned 1"
    second = first.replace("2.0", "2.1").replace("56505", "36241")
    assert without_drift(first) == without_drift(second)
    assert without_drift(first) != without_drift(first.replace("a.py", "b.py"))
