"""Categories, and the words that suggest each."""

import re
from functools import cache

from core.text import any_of, fold

OTHER = "other"

_WORDS = {
    "food": "coffee tea lunch dinner breakfast snack pizza restaurant beer 咖啡 奶茶 饭 餐 外卖",
    "groceries": "groceries supermarket milk bread fruit 买菜 超市 水果",
    "transport": "taxi uber bus tram train metro parking petrol fuel 打车 地铁 公交 加油 停车",
    "shopping": "clothes shoes 衣服 鞋 购物",
    "housing": "rent mortgage 房租 房贷",
    "bills": "electricity internet insurance 电费 水费 话费",
    "health": "doctor dentist pharmacy medicine gym 医院 药",
    "fun": "cinema movie concert 电影 游戏",
    "travel": "hotel flight 酒店 机票",
    "salary": "salary wages 工资",
}

CATEGORIES = (*_WORDS, OTHER)


def suggest_category(text: str) -> str | None:
    folded = fold(text)
    return next((key for key in _WORDS if _pattern(key).search(folded)), None)


@cache
def _pattern(key: str) -> re.Pattern[str]:
    return re.compile(any_of(_WORDS[key].split()))
