"""The options that `score`, `evaluate` and `correlate` share."""

import argparse
from typing import Any

from polysum.cli import reading
from polysum.evaluation import options, registry

_NAMES = "tokens", "graphs", "metrics", *options.Keywords.__annotations__


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, switch = parser.add_argument, argparse.BooleanOptionalAction
    add(
        "--preset",
        choices=options.PRESETS,
        help="the settings of published work; other options overrule it",
    )
    add(
        "--tokens",
        choices=options.TOKEN_RULES,
        help="ROUGE's tokens; perl keeps only ASCII, as ROUGE-1.5.5 does (default: unicode)",
    )
    add(
        "--graphs",
        choices=options.GRAPH_VARIANTS,
        help="the graph metrics as defined, or as MultiLing computed them (default: standard)",
    )
    add(
        "--metrics",
        type=listed,
        metavar="M,...",
        help=f"some of {', '.join(registry.families())}, or a plug-in's file; add _recall, "
        "_precision or _f for that part of ROUGE or BERTScore alone "
        f"(default: {','.join(registry.DEFAULT_METRICS)})",
    )
    add("--stem", action=switch, help="compare stems")
    add("--remove-stopwords", action=switch, help="leave out stop words")
    add("--language", metavar="L", help="for stems and stop words with unicode tokens")
    add("--truncate-words", type=number_or_name, metavar="N", help="cut every text to N words")
    add("--truncate-bytes", type=int, metavar="N", help="cut every text to N bytes")
    add(
        "--multi-reference",
        choices=options.MULTI_REFERENCE,
        help="pool the references, or take that with the best recall or F (default: pooled)",
    )
    add("--split-sentences", action=switch, help="for rougeLsum and rougeLperl, in place of lines")
    add(
        "--bertscore-model",
        metavar="NAME",
        help="its name on the hub, or its folder (default: multilingual BERT)",
    )
    add("--bertscore-layer", type=int, metavar="N", help="(default: the model's usual one)")
    reading.add_entailment(parser, "none; it helps faithfulness")


def given(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in _NAMES if (value := getattr(arguments, name)) is not None}


def listed(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def number_or_name(text: str) -> int | str:
    return int(text) if text.isdecimal() else text
