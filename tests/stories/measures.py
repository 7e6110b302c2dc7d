from collections import Counter


def pairwise_f1(found, true):
    def pairs(labels):
        return sum(count * (count - 1) for count in Counter(labels).values())

    return 2 * pairs(zip(found, true, strict=True)) / (pairs(found) + pairs(true))
