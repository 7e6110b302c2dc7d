"""Wrong languages for NTREX's headlines, alone and with their first sentences."""

from polysum.text.detection import detect_language
from tests.text.ntrex import LANGUAGES, documents

if __name__ == "__main__":
    for name, length in ("headlines", 1), ("teasers", 2):
        wrong = [
            detect_language(" ".join(lines[:length]), guess=True) != language
            for language in LANGUAGES
            for lines in documents(language).values()
        ]
        print(f"{name}: {sum(wrong)} of {len(wrong)} wrong")
