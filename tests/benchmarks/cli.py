"""What the games' benchmarks share."""

import argparse
import statistics


def arguments(doc, **defaults):
    """The command line: a flag for each default, of that default's type."""
    parser = argparse.ArgumentParser(description=doc.splitlines()[0])
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    return parser.parse_args()


def report(title, unit, figures, target, form=",.0f", more=""):
    """Print the rounds' median and range beside the target, and return the median."""
    median = statistics.median(figures)
    print(
        f"{title}: {median:{form}} {unit} (median of {len(figures)} rounds, "
        f"{min(figures):{form}} to {max(figures):{form}}; target {target:,}){more}"
    )
    return median
