"""How often the intervals and tests err on simulated runs with several seeds."""

from itertools import product

from tests.evaluation.simulated import errors

TRIALS = 1000
WAYS = {"one system": {}, "both": {"apart": True}, "skewed": {"skewed": True}}


def main():
    print("events seeds spread: the interval misses / p < 0.05, for", *WAYS, "ignored", sep="; ")
    for design in product((10, 30), (2, 5), (0, 0.3, 1)):
        rates = [errors(*design, TRIALS, **way) for way in (*WAYS.values(), {"ignore_seeds": True})]
        print(*design, *(f"{misses:.1%}/{alarms:.1%}" for misses, alarms in rates), sep="\t")


if __name__ == "__main__":
    main()
