"""Model-written articles on invented events, saved as piles."""

import json

import polysum

QUAKE = """An earthquake struck the port of Kelmar on Monday, killing 12 people, officials said.
The tremor brought down a covered market and cut power to half of the town.
Rescue teams from the capital reached Kelmar by sea, as the coast road was blocked.
Hospitals asked for blood, and schools in the province will stay shut all week."""
QUAKE_AGAIN = """Twelve people died when an earthquake shook Kelmar on Monday, the governor said.
Rescue teams were searching the ruins of the covered market near the port.
Half of the town had no power, and families slept in the football stadium."""
QUAKE_LATER = """The earthquake in the port of Kelmar has killed 31 people, officials said today.
Rescue teams found more bodies under the covered market overnight.
The army has set up a field kitchen beside the harbour."""
MERGER = """The brewer Halden agreed to buy its rival Norvik for 900 million crowns.
The merger would make Halden the largest brewer in the north, with 14 breweries.
The competition authority must approve the takeover, and unions fear job cuts at Norvik.
Shares in both brewers rose sharply when the stock exchange opened after the announcement."""
MERGER_AGAIN = """Unions at Norvik vowed to fight a takeover by the brewer Halden.
Halden is paying 900 million crowns for its rival, and has not ruled out closing breweries.
A ruling by the competition authority on the merger is due in June."""
CHESS = """A schoolgirl of fourteen won the national chess championship without losing a game.
She beat three grandmasters, and will play at the olympiad in autumn."""
BEES = """Beekeepers expect a record harvest of honey after a warm spring.
Hives in the lavender fields are twice as heavy as usual."""


def line(name, title, text, date="2024-03-04", **fields):
    return {
        "article": name,
        "title": title,
        "text": text.replace("\n", "\n\n"),
        "date": date,
    } | fields


DAY_ONE = [
    line("q1", "Earthquake kills 12 in Kelmar", QUAKE, outlet="Post", url="https://post.example/q"),
    line("q2", "Kelmar market falls in earthquake", QUAKE_AGAIN, outlet="Mail"),
    line("m1", "Halden to buy Norvik", MERGER, outlet="Post"),
    line("m2", "Unions fight Halden takeover of Norvik", MERGER_AGAIN, outlet="Star"),
    line("chess", "Schoolgirl wins chess title", CHESS, outlet="Star"),
    line("bees", "A record year for honey", BEES, outlet="Mail"),
]
# The second report ends with the first one's lead, so that it is sure to bear it out.
CONFIRMED = [DAY_ONE[0], DAY_ONE[1] | {"text": f"{DAY_ONE[1]['text']} {QUAKE.splitlines()[0]}"}]
RAISED_TOLL = line(
    "q3", "Kelmar earthquake toll rises to 31", QUAKE_LATER, "2024-03-05", outlet="Star"
)


def save(path, lines):
    path.write_text("".join(json.dumps(each) + "\n" for each in lines), encoding="utf-8")
    return path


def briefed(folder, lines, **options):
    return polysum.brief(save(folder / "pile.jsonl", lines), **{"encoder": "none"} | options)


def names(story):
    return sorted(each.article for each in story.articles)


def groups(briefing):
    return sorted(map(names, briefing.stories))


def story_of(briefing, name):
    [found] = (story for story in briefing.stories if name in names(story))
    return found


def text_of(story):
    return " ".join(sentence.text for sentence in story.sentences)
