import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.hw.cctalk.coins import BufferReading, coin_value
from kiosk.hw.cctalk.frames import BusFrame, Checksum, Header, encode, find_frames
from tests.hw.rig import seeded

ACK = "01 00 02 00 FD"
READ = (Header.READ_EVENTS, b"", "02 00 01 E5 18")
JUST_RESET = "01 0B 02 00 00 00 00 00 00 00 00 00 00 00 00 F2"
COINS_THEN_A_REJECT = "01 0B 02 00 04 00 01 05 05 01 05 01 05 00 00 D7"
COUNTER_48 = "01 0B 02 00 30 05 00 05 00 06 08 04 02 04 02 9E"
CATEGORY = "01 0D 02 00 43 6F 69 6E 20 41 63 63 65 70 74 6F 72 16"


def reply(text, source=2, checksum=Checksum.SIMPLE):
    [frame] = find_frames(bytes.fromhex(text), 1, source, checksum)
    assert frame.header == Header.ACK
    return frame.data


@pytest.mark.parametrize(
    ("header", "data", "request_text", "reply_text", "answer"),
    [
        (Header.PING, b"", "02 00 01 FE FF", ACK, b""),
        (Header.CATEGORY, b"", "02 00 01 F5 08", CATEGORY, b"Coin Acceptor"),
        (Header.MAKER, b"", "02 00 01 F6 07", "01 03 02 00 43 50 53 14", b"CPS"),
        (Header.PRODUCT, b"", "02 00 01 F4 09", "01 04 02 00 53 52 35 69 B6", b"SR5i"),
        (Header.SERIAL_NUMBER, b"", "02 00 01 F2 0B", "01 03 02 00 4E 61 BC 8F", b"\x4e\x61\xbc"),
        (Header.COIN_NAME, b"\2", "02 01 01 B8 02 42", "01060200 455530353041 87", b"EU050A"),
        (Header.COIN_NAME, b"\7", "02 01 01 B8 07 3D", "01060200 2E2E2E2E2E2E E3", b"......"),
        (Header.ENABLE_POSITIONS, b"\xff\xff", "02 02 01 E7 FF FF 16", ACK, b""),
        (Header.MASTER_ENABLE, b"\0", "02 01 01 E4 00 18", ACK, b""),
        (*READ, JUST_RESET, bytes(11)),
    ],
)
def test_the_published_exchanges(header, data, request_text, reply_text, answer):
    assert encode(BusFrame(2, 1, header, data), Checksum.SIMPLE) == bytes.fromhex(request_text)
    assert reply(reply_text) == reply(request_text + reply_text) == answer


def test_the_published_crc_exchange():
    assert encode(BusFrame(40, 1, 1), Checksum.CRC) == bytes.fromhex("28 00 46 01 3F")
    assert reply("01 00 30 00 37", 40, Checksum.CRC) == b""


def test_the_published_buffers():
    reading = BufferReading.from_bytes(reply(COINS_THEN_A_REJECT))
    assert reading == BufferReading(4, ((0, 1), (5, 5), (1, 5), (1, 5), (0, 0)))
    assert reading.follows(BufferReading.from_bytes(reply(JUST_RESET)))
    assert BufferReading.from_bytes(reply(COUNTER_48)) == BufferReading(
        48, ((5, 0), (5, 0), (6, 8), (4, 2), (4, 2))
    )


@pytest.mark.parametrize(
    ("last", "counter", "filled", "new"),
    [
        (7, 7, 5, 0),
        (253, 3, 5, 5),
        (255, 1, 5, 1),
        (0, 4, 4, 4),
        (0, 255, 5, 255),
        (9, 0, 0, 0),
        (100, 2, 2, 2),
        (100, 2, 5, 157),
    ],
)
def test_new_events_are_counted_through_wraps_and_resets(last, counter, filled, new):
    data = bytes([counter]) + (b"\1\1" * filled).ljust(10, b"\0")
    assert BufferReading.from_bytes(data).count_since(last) == new


@pytest.mark.parametrize(
    ("name", "value"),
    {
        "EU050A": 50,
        "EU200A": 200,
        "US025A": 25,
        "CO2K5A": 2500,
        "TR1M0A": 1_000_000,
        "ID10KA": 10_000,
        "XX5m0A": None,
        "XX.50A": None,
        "XX2.5A": None,
        "EU000A": None,
        "......": None,
        "TK001A": None,
        "Token ": None,
        "": None,
        "EU...A": None,
    }.items(),
)
def test_coin_names(name, value):
    assert coin_value(name) == value


@seeded
@given(st.text("EUTK.Mm0159 \n²", max_size=8))
def test_any_name_is_a_whole_value_or_none(name):
    value = coin_value(name)
    assert value is None or value >= 1


@seeded
@given(st.binary(), st.binary(max_size=255), st.binary(), st.sampled_from(Checksum))
def test_a_frame_is_found_amid_any_noise(before, data, after, checksum):
    frame = BusFrame(1, 2, Header.ACK, data)
    assert frame in find_frames(before + encode(frame, checksum) + after, 1, 2, checksum)
