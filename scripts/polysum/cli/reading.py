"""The options that several commands share: how to read files, and which method and model to use."""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from polysum.datasets.given import Address


def add_arguments(
    parser: argparse.ArgumentParser, fields: str = "text, title, date, outlet or url"
) -> None:
    parser.add_argument(
        "--encoding", default="utf-8", metavar="E", help="of the files (default: utf-8)"
    )
    parser.add_argument(
        "--column",
        type=_column,
        action="append",
        metavar="FIELD=NAME",
        help=f"a table's column for {fields}",
    )


def add_method(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        default="coverage",
        metavar="NAME",
        help="a built-in method, such as lead or lexrank, or a plug-in (default: coverage)",
    )


def add_entailment(
    parser: argparse.ArgumentParser,
    default: str = "a multilingual one, if polysum[multilingual] is installed",
) -> None:
    parser.add_argument(
        "--entailment",
        metavar="NAME",
        help=f"an entailment model's name on the hub, its folder, or none (default: {default})",
    )


def add_generator(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("writing and translating")
    group.add_argument(
        "--generator",
        metavar="NAME",
        help="write with this model: its name on the hub, its folder, or its name at the endpoint",
    )
    group.add_argument(
        "--endpoint",
        metavar="URL",
        help="an OpenAI-compatible server, which gets the text, and $POLYSUM_API_KEY if it is set",
    )
    group.add_argument(
        "--translate", action="store_true", help="translate what is not in your --language"
    )
    group.add_argument("--prompt", metavar="FILE", help="a template in place of the default one")
    group.add_argument(
        "--whole-articles", action="store_true", help="write from these, and not from an extract"
    )
    group.add_argument(
        "--generator-option",
        type=_option,
        action="append",
        metavar="KEY=VALUE",
        help="such as max_tokens=2000, timeout=60 or write=false",
    )


def generator_arguments(arguments: argparse.Namespace) -> dict[str, Any]:
    names = "generator", "endpoint", "translate", "prompt", "whole_articles"
    options = dict(arguments.generator_option or ())
    return {name: getattr(arguments, name) for name in names} | {"generator_options": options}


def _option(text: str) -> tuple[str, object]:
    key, _, value = text.partition("=")
    if not value:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE, such as max_tokens=2000")
    try:
        return key, json.loads(value)
    except ValueError:
        return key, value


def _column(text: str) -> tuple[str, str]:
    field, _, name = text.partition("=")
    if not name:
        raise argparse.ArgumentTypeError(f"{text!r} is not FIELD=NAME, such as text=Body")
    return field.strip().lower(), name


def as_sources(words: Iterable[str]) -> "list[Path | Address]":
    """On a command line, each word names a file or an address, and is never an article's text."""
    from polysum.datasets.given import Address
    from polysum.ingest.links import is_address

    return [Address(word) if is_address(word) else Path(word) for word in words]
