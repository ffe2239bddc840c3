"""What an award says, on the TV and on a certificate."""

from collections.abc import Callable, Mapping, Sequence

from sockgame.rules.awards import AwardKind, Prize
from sockgame.rules.match.transitions import Match
from sockgame.rules.race.heats import standings
from sockgame.rules.race.transitions import Race
from sockgame.text import tr, trn
from sockgame.words.numbers import dashed_score, seconds_text
from sockgame.words.race import PLACE_NAMES

# "The best time", and not "the fastest": a find that was judged by eye may have been quicker.
_AWARDS: Mapping[AwardKind, tuple[str, str]] = {
    "fastest": (tr("Lightning Fingers"), tr("The best time of all: {item}, in {time}")),
    "most-wins": (tr("Sock Champion"), tr("The most wins: {count}")),
    "most-finds": (tr("Treasure Hunter"), tr("The most finds: {count}")),
    "streak": (tr("On a Roll"), tr("The longest run of finds: {count} in a row")),
    "wrong-handed": (tr("Two Good Hands"), tr("The most finds with the other hand: {count}")),
    "card-score": (tr("Ghost Tamer"), tr("The top score at Supernatural Socks: {count}")),
    "personal-best": (tr("Better Than Ever"), tr("A new personal best: {item}, in {time}")),
    "item-fastest": (tr("{item} Expert"), tr("The best time for the {item}: {time}")),
    "longest-find": (tr("Never Gives Up"), tr("Searched for {time}, and found the {item}")),
    "other-hand": (tr("Wrong-Handed Wonder"), tr("Found the {item} with the other hand")),
    "quickest-own": (tr("Nimble Fingers"), tr("Found the {item} in {time}")),
    "finder": (tr("Sock Detective"), tr("Tracked down the {item} by touch alone")),
}
# Their words depend on the count.
_COUNTED: Mapping[AwardKind, tuple[str, Callable[[Prize], str]]] = {
    "winner": (tr("Winning Ways"), lambda p: trn("Won a game", "Won {count} games", p.count)),
    "unbeaten": (
        tr("Sure Hands"),
        lambda p: trn(
            "Was never beaten to a find, in {count} round",
            "Was never beaten to a find, in {count} rounds",
            p.count,
        ),
    ),
    "many-finds": (
        tr("Super Searcher"),
        lambda p: trn(
            "Found {count} thing by touch alone, such as the {item}",
            "Found {count} things by touch alone, such as the {item}",
            p.count,
            item=p.item,
        ),
    ),
    "clean": (
        tr("Steady Hands"),
        lambda p: trn(
            "Searched in {count} round without a foul",
            "Searched in {count} rounds without a foul",
            p.count,
        ),
    ),
    "card-player": (
        tr("Laundry Hero"),
        lambda p: trn(
            "Scored a point at Supernatural Socks",
            "Scored {count} points at Supernatural Socks",
            p.count,
        ),
    ),
    "trier": (
        tr("Brave Rummager"),
        lambda p: trn(
            "Dived into the sock, and had a go", "Dived into the sock in {count} rounds", p.count
        ),
    ),
    "team-mate": (
        tr("Good Sport"),
        lambda p: trn("Joined in the game", "Joined in {count} games", p.count),
    ),
}
_SHARED: Mapping[AwardKind, str] = {
    "fastest": tr("The joint best time of all: {item}, in {time}"),
    "most-wins": tr("The joint most wins: {count}"),
    "most-finds": tr("The joint most finds: {count}"),
    "streak": tr("The joint longest run of finds: {count} in a row"),
    "wrong-handed": tr("The joint most finds with the other hand: {count}"),
    "card-score": tr("The joint top score at Supernatural Socks: {count}"),
    "item-fastest": tr("The joint best time for the {item}: {time}"),
}
# By whether the place is shared, and whether there were several heats.
_PLACED = {
    (False, False): tr("Racing for {team}, {place} of {teams} teams"),
    (False, True): tr("Racing for {team}, {place} of {teams} teams over {heats} heats"),
    (True, False): tr("Racing for {team}, joint {place} of {teams} teams"),
    (True, True): tr("Racing for {team}, joint {place} of {teams} teams over {heats} heats"),
}


def award_text(prize: Prize) -> tuple[str, str]:
    """Its title, and what it is for."""
    if prize.kind in _COUNTED:
        title, reason_for = _COUNTED[prize.kind]
        return title, reason_for(prize)
    title, reason = _AWARDS[prize.kind]
    if prize.shared:
        reason = _SHARED.get(prize.kind, reason)
    facts = {"count": prize.count, "item": prize.item, "time": seconds_text(prize.time_us)}
    return title.format(**facts), reason.format(**facts)


def race_team_line(heats: Sequence[Race], team: int) -> str:
    """A place is told only if it is one to be proud of."""
    name, table = heats[0].names[team], standings(heats)
    row = next((row for row in table if row.team == team), None)
    if row is None or not any(row.heat_places):
        return tr("Racing for {team}", team=name)
    count = len(row.heat_places)
    if row.place <= min(3, len(table) - 1):
        joint = sum(other.place == row.place for other in table) > 1
        line = _PLACED[joint, count > 1]
        return line.format(team=name, place=PLACE_NAMES[row.place], teams=len(table), heats=count)
    if wins := row.heat_places.count(1):
        return trn(
            "Racing for {team}, who won {count} heat",
            "Racing for {team}, who won {count} heats",
            wins,
            team=name,
        )
    return (
        trn(
            "Racing for {team} in one heat",
            "Racing for {team} over {count} heats",
            count,
            team=name,
        )
        if count > 1
        else tr("Racing for {team}", team=name)
    )


def match_team_line(match: Match, team: int) -> str:
    name, rival = match.names[team], match.names[1 - team]
    if match.winner == team:
        score = dashed_score((match.score[team], match.score[1 - team]))
        return tr(
            "Playing for {team}, who beat {rival} {score}", team=name, rival=rival, score=score
        )
    return tr("Playing for {team} against {rival}", team=name, rival=rival)
