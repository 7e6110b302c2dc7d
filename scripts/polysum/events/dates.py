"""Date lines."""

import datetime
import re

from dateparser.date import DateDataParser

_LINE = re.compile(r"(.{0,45}?(?:19|20)\d\d(?:-\d\d-\d\d)?)(?!\d)[\s.,]*")


def leading_date(line: str, language: str) -> tuple[datetime.date | None, str]:
    if found := _LINE.match(line):
        parser = DateDataParser(["en", language], settings={"STRICT_PARSING": True})
        if moment := parser.get_date_data(found[1]).date_obj:
            return moment.date(), line[found.end() :]
    return None, line
