"""The options that several commands share: how to read files, and which method and model to use."""

import argparse


def add_arguments(
    parser: argparse.ArgumentParser, fields: str = "text, title, date, outlet or url"
) -> None:
    parser.add_argument(
        "--encoding", default="utf-8", metavar="E", help="of the files (default: %(default)s)"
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
        help="a built-in method, such as lead or lexrank, or a plug-in (default: %(default)s)",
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


def _column(text: str) -> tuple[str, str]:
    field, _, name = text.partition("=")
    if not name:
        raise argparse.ArgumentTypeError(f"{text!r} is not FIELD=NAME, such as text=Body")
    return field.strip().lower(), name
