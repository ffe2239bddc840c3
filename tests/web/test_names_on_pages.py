"""Long, Hebrew and Arabic names on a phone, in real Chromium."""

from playwright.sync_api import expect

from sockgame.rules.inputs import NOW, Award, Spin
from sockgame.rules.options import Team
from tests.support.phones import broken_words, tap
from tests.support.tournaments import plan_for

NOA, LAYLA, LIONS = "נועה", "ليلى", "אריות"
LEFT_EDGES = """(element, words) => words.map((word) => {
  const [range, text] = [new Range(), element.firstChild];
  range.setStart(text, text.data.indexOf(word));
  range.setEnd(text, text.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().left;
})"""
ADD_A_LIST = """async (text) => {
  const { h } = await import(new URL("dom.js", document.querySelector("script[src]").src));
  document.body.append(h("p", { id: "names", dir: "auto" }, text), h("textarea", {}, text));
}"""


def runs_from_the_left(line, *words):
    edges = line.evaluate(LEFT_EDGES, words)
    return edges == sorted(edges)


def test_a_line_that_begins_with_a_hebrew_name_still_runs_from_the_left(station, handset):
    teams = Team(LIONS, (NOA,)), Team("Blue", (LAYLA,))
    table = station.put_on(station.setup(teams, buttons="referee"))
    table.submit(Spin(NOW, 0), None)
    table.submit(Award(NOW, 0), None)
    page = handset(station.link("spectator"))
    round_one = page.get_by_text(f"{NOA} found it. 1 point to {LIONS}")
    expect(round_one).to_be_visible()
    assert runs_from_the_left(round_one, NOA, "found", LIONS)

    page.evaluate(ADD_A_LIST, names := f"{NOA}, {LAYLA}, {LIONS}")
    assert runs_from_the_left(page.locator("#names"), NOA, LAYLA, LIONS)
    expect(page.locator("body > textarea")).to_have_value(names)


def test_a_long_word_in_a_name_stays_whole_on_the_smallest_phone(station, handset):
    names = ("Fußballerinnen", "Oberammergau Elf")
    station.put_on(station.setup(tuple(map(Team, names)), buttons="referee")).submit(
        Spin(NOW, 0), None
    )
    station.tournaments.create(plan_for("round-robin", (*names, "Owls"))).result()
    page = handset(station.link("referee"), viewport={"width": 320, "height": 568})
    tap(page, "Foul")
    expect(page.locator(".sheet h3")).to_have_text(list(names))
    assert broken_words(page) == []
    page.go_back()
    tap(page, "Tournament")
    tap(page, "Standings")
    expect(page.locator(".placing bdi")).to_have_count(3)
    assert broken_words(page) == []
