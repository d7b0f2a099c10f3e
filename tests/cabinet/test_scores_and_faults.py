from kiosk.cabinet.play.scores import FLOOR
from kiosk.hw.events import Fault
from tests.cabinet.rig import DAY

UNPLUGGED = Fault("/dev/ttyACM0", "It is unplugged.", "Plug it in.")


def listed(scores, today):
    return [(score.initials, score.points) for score in scores.top("rianza", today)]


def test_a_table_holds_ten_and_a_tie_goes_to_the_earlier(rig):
    scores = rig.start().scores
    assert not scores.qualifies("rianza", FLOOR)
    for points in range(3010, 3120, 10):
        scores.add("rianza", "HAN", points)
    assert (scores.qualifies("rianza", 3020), scores.qualifies("rianza", 3021)) == (False, True)
    assert scores.qualifies("hintaro", FLOOR + 1)
    scores.add("rianza", "LEI", 3110)
    table = listed(rig.start().scores, today=False)
    assert (table[:2], table[-1], len(table)) == ([("HAN", 3110), ("LEI", 3110)], ("HAN", 3030), 10)


def test_each_day_has_a_table_of_its_own(rig):
    scores = rig.start().scores
    for _ in range(10):
        scores.add("rianza", "HAN", 9000)
    rig.now += DAY
    assert scores.qualifies("rianza", 2005)
    scores.add("rianza", "LEI", 2005)
    scores = rig.start().scores
    assert listed(scores, today=True) == [("LEI", 2005)]
    assert listed(scores, today=False) == [("HAN", 9000)] * 10


def test_cleared_scores_stay_cleared(rig):
    scores = rig.start().scores
    scores.add("rianza", "HAN", 9000)
    scores.clear()
    assert listed(rig.start().scores, today=False) == []


def test_repeats_of_a_fault_are_folded(rig, caplog):
    faults, first = rig.start().faults, rig.now
    for _ in range(100):
        faults.report(UNPLUGGED)
    rig.now += 60
    faults.report(UNPLUGGED)
    (incident,) = rig.start().faults.recent()
    assert (incident.fault, incident.count) == (UNPLUGGED, 101)
    assert (incident.first_at, incident.last_at) == (first, rig.now)
    assert caplog.text.count("It is unplugged.") == 2


def test_only_the_latest_faults_are_kept_and_their_text_is_harmless(rig):
    faults = rig.start().faults
    for number in range(60):
        faults.report(Fault("\x1b[2J\udcff", f"Fault {number}.", "x" * 9000))
    rig.cut_power()
    recent = [incident.fault for incident in rig.start().faults.recent()]
    assert (len(recent), recent[0]) == (50, Fault(r"\x1b[2J\udcff", "Fault 59.", "x" * 500))
