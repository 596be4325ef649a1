"""Applies rules to a text, as if a run had confirmed each match."""

import ast

from matrix.catalog.changes import all_changes, as_script
from matrix.source.rules.matching import ChangeRule, MatchedFile, RuleSet
from matrix.source.rules.rewriting import rewrite

START = "# The example\n"


def rules_of(changes):
    return [ChangeRule(change, rule) for change in changes for rule in change.rules]


def mended(text, rules=None, **own):
    """By default, with the rules that need no run."""
    usual = [each for each in rules_of(all_changes()) if not each.rule.needs_a_run]
    matched = MatchedFile(text, RuleSet(rules or usual), **own)
    unguarded = [match for match in matched.matches if not match.is_guarded]
    return rewrite(matched, [match for match in unguarded if rules or not match.needs_a_run])


def example_script(change, example):
    return as_script(f"{change.setup}\n{START}{example}")


def rules_for_an_example(change, rule):
    """A rename also takes away the import of a module that is gone."""
    return [ChangeRule(change, each) for each in change.rules if each is rule or each.removed]


def mended_example(change, rule, example):
    script = example_script(change, example)
    return own_lines(mended(script, rules_for_an_example(change, rule)).text, example)


def own_lines(script, example):
    """Returns what an example's lines have become, without the helpers that are put among them."""
    text = script.partition(START)[2]
    for node in ast.parse(text).body:
        if isinstance(node, ast.FunctionDef) and f"def {node.name}" not in example:
            text = text.replace(ast.get_source_segment(script.partition(START)[2], node), "")
    return "\n".join(filter(None, text.split("\n")))
