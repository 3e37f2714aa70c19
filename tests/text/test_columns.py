import pytest

from likho.errors import InputError
from likho.files import split_lines
from likho.text.columns import convert_column


def converted(text, column="name", convert=str.upper):
    return "".join(convert_column(split_lines([text], "test"), column, convert))


@pytest.mark.parametrize(
    "expected",
    [
        "id,name,city\na,ONE,b\nc,TWO,d",
        "name\r\nONE\r\n\r\nTWO\r\n",
        "name\nONE, two\n",
        "id,name\ra,ONE\rb,TWO\r",
        "id;name\na,b;ONE\n",
        "id\tname\na;b\tONE\n",
        "sep=;\nlist of names;\n\nid;name\n;\na;ONE\n",
        '"id", "name"\n"a,""b""\nc", "ONE,\nTWO"\n',
        'id,name\n5" nail,ONE\nshort\na,=sum(b)\n',
    ],
)
def test_only_the_column_changes(expected):
    assert converted(expected.lower()) == expected


def test_the_header_may_differ_in_case_and_spaces():
    assert converted(" Name ,b\none,two\n") == " Name ,b\nONE,two\n"
    assert converted("Name,name\none,two\n") == "Name,name\none,TWO\n"


def test_a_separator_that_conversion_makes_is_quoted():
    assert converted("name,b\na،b,c\n", convert=lambda cell: cell.replace("،", ",")) == (
        'name,b\n"a,b",c\n'
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id;city\n1;a\n", "no column is named 'name'; the columns seem to be id, city"),
        ("", "no column"),
        ("name,name\n", "more than one"),
        ('name\none\n"two\nthree\n', "line 3"),
    ],
)
def test_mistakes(text, cause):
    with pytest.raises(InputError, match=cause):
        converted(text)
