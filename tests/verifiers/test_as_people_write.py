"""Numbers in an answer, and CSV files, as people write them."""

import pytest

from toolproof_verifiers import Check, Trajectory, WrongState, judge
from toolproof_verifiers.formats import parse_bytes


def passes(answer, /, **keys):
    return judge(Check(**keys), None, None, Trajectory(answer)).passed


@pytest.mark.parametrize(
    ("answer", "number", "misread"),
    [
        ("Her balance is \u201360.", -60, 60),
        ("Balance: **\u2014$60**", -60, 60),
        ("It is minus 60.", -60, 60),
        ("Her balance\u201460 in all.", 60, -60),
        ("It is 1\u202f200.", 1200, 200),
        ("It is 1\u00a0200\u00a0000.", 1_200_000, 1),
        ("It is 12 345 euros.", 12345, 345),
        ("On May 3 she had 125 000 000.", 125_000_000, 125),
        ("CHF 1'200.50", 1200.5, 200.5),
        ("Rs 12,00,000", 1_200_000, 12),
        ("Il reste 60,50 €.", 60.5, 60),
        ("Il reste \u22121 200,5 €", -1200.5, 1200.5),
        ("Es sind 1.200,50 Euro.", 1200.5, 1.2),
        ("Es sind 1.200.000.", 1_200_000, 1.2),
        ("Der Anteil ist 0,125.", 0.125, 125),
        ("It is 60 million.", 60_000_000, 60),
        ("It is **60** million.", 60_000_000, 60),
        ("It is 1,5 Mio. €", 1_500_000, 1.5),
        ("It is $1.2M.", 1_200_000, 1.2),
        ("About 3bn", 3_000_000_000, 3),
        ("It is 1.2e6.", 1_200_000, 1.2),
        ("It is 1.200.", 1.2, 1200),
        ("Balance: \u2212 60", -60, 60),
        ("It is -**60**.", -60, 60),
        ("It is -USD 60.", -60, 60),
        ("Left:\n-**60** in all", 60, -60),
        ("It is $1{,}200$.", 1200, 200),
        (r"It is 1\,200.", 1200, 200),
    ],
)
def test_a_number_in_an_answer(answer, number, misread):
    for wanted, expected in ((number, True), (misread, False)):
        assert passes(answer, answer="number", equals=wanted) is expected
        assert passes(answer, answer="text", contains=wanted) is expected


@pytest.mark.parametrize(
    ("answer", "wanted", "expected"),
    [
        ("Pages 50\u201360", 60, True),
        ("Rooms 101 102 103", 102, True),
        ("Ids:\n7\n200", 200, True),
        ("On 2026-05-03 200 were sold", 200, True),
        ("Call 555 123 4567", "123 4567", True),
        ("It is at 10.200.100.200", "10.200.100.200", True),
        ("100 minus 40", 40, True),
        ("60 million", "million", True),
        ("60,000,000 users", "60 million", True),
        ("1 200 units", "1,200 units", True),
        ("She has \u2013$60", "$60", False),
        ("It is -60 EUR", "60 EUR", False),
        ("100 \u2212 40", 40, True),
        ("**Ada** Lovelace", "Ada Lovelace", True),
        ("Set `min\\_size` to 4", "min_size to 4", True),
        ("Delete *.tmp", "*.tmp", True),
        ("Jose\u0301", "Jos\u00e9", True),
        ("HAUPTSTRASSE", "Hauptstra\u00dfe", True),
        ("un**paid**", "unpaid", True),
    ],
)
def test_what_lies_beside_a_number(answer, wanted, expected):
    assert passes(answer, answer="text", contains=wanted) is expected


@pytest.mark.parametrize(
    "text",
    [
        "name\nSmith; John\nDoe; Jane",
        "Full name\nSmith, John",
        "Full name\nAda\nSmith, John\nDoe, Jane",
        "Amount\n1,5\n2,75",
        "tags\nred|blue\nold|new",
        "note\n" + "x" * 200_000,
    ],
    ids=lambda text: text[:20],
)
def test_one_column_keeps_its_lines_whole(text):
    name, *cells = text.split("\n")
    assert parse_bytes(text.encode(), "csv", "a.csv") == [{name: cell} for cell in cells]


@pytest.mark.parametrize(
    "text",
    [
        "stock\nitem;count\nmug;3",
        "Stock list\n\nitem; count\nmug; 3",
        "sep=;\r\nitem;count\r\nmug;3",
        '"item" , "count"\nmug,3',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_title_is_no_column(text, encoding):
    assert parse_bytes(text.encode(encoding), "csv", "a.csv") == [{"item": "mug", "count": "3"}]


@pytest.mark.parametrize("text", ['id,name\n1,"Ada\n2,Lin\n', 'id;name\n1;"Ada\n2;"Lin"\n', 'name\n"Ada\nLin\n'])
def test_an_open_quote_is_not_valid(text):
    with pytest.raises(WrongState, match="quote in the row on line 2 is not closed"):
        parse_bytes(text.encode(), "csv", "a.csv")
