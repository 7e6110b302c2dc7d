"""The thresholds of the decisions that the judge does not make. Each was set, not fitted."""

# Two sentences are on one point when they share this many stems, and this share of the shorter's.
FEWEST_SHARED, ON_ONE_POINT = 3, 0.4
# From these Dice coefficients on, two sentences are alike, or even versions of one sentence.
ALIKE, VERSIONS = 0.45, 0.65
# A changed outcome, as from `won` to `lost`, swaps at most this many content words.
SWAPPED = 2

# A sentence mentions what another says when it holds this share of the other's stems.
MENTIONS = 0.5
# Two sentences repeat each other when this share of the shorter one's stems is in the other.
REPEATS = 0.6
# A sentence is known to the reader when one that they have read holds this share of its stems.
KNOWN = 0.7
# A sentence in another language says the same from this similarity of the encoder's on.
SAME_ACROSS_LANGUAGES = 0.72
