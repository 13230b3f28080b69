"""Currencies by code, sign or name."""

from collections.abc import Mapping
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies

from core.text import bare

# A sign or word that several currencies share means the home currency if that is among them,
# and otherwise the first.
_DOLLARS = "USD CAD AUD NZD SGD HKD TWD"
_SHARED = {
    "$": f"{_DOLLARS} MXN ARS CLP COP",
    "dollar, dollars, buck, bucks, 刀": _DOLLARS,
    "¥": "CNY JPY",
    "£, pound, pounds": "GBP EGP",
    "元, 圆, 块, 塊, 块钱, 塊錢, 蚊": f"CNY {_DOLLARS} MOP MYR",
    "kr": "SEK NOK DKK ISK",
    "franc, francs": "CHF XOF XAF",
    "peso, pesos": "MXN PHP ARS CLP COP",
    "rs, rupee, rupees": "INR PKR LKR NPR",
}
_EVERYDAY = {
    "AUD": "a$, au$, 澳元, 澳币, 澳刀",
    "BRL": "r$, reais",
    "CAD": "c$, ca$, 加元, 加币",
    "CNY": "rmb, yuan, kuai, renminbi, cn¥, 人民币, 人民幣",
    "CZK": "kč",
    "EUR": "€, euro, euros, 欧元, 歐元, 欧",
    "GBP": "quid, sterling, 英镑, 英鎊, 镑",
    "HKD": "hk$, 港币, 港幣, 港元",
    "IDR": "rp, rupiah",
    "ILS": "₪, shekels",
    "INR": "₹",
    "JPY": "yen, jp¥, 円, 日元, 日圆, 日币, 日幣",
    "KRW": "₩, won, 韩元, 韩币, 韓元",
    "MYR": "rm, ringgit, 马币, 令吉",
    "NZD": "nz$, 纽币",
    "PHP": "₱",
    "PLN": "zł, zloty",
    "RUB": "₽, rubles, roubles, 卢布",
    "SGD": "s$, sg$, 新币, 新元",
    "THB": "฿, baht, 泰铢",
    "TRY": "₺, lira",
    "TWD": "nt$, ntd, 台币, 台幣, 新台币, 新台幣",
    "UAH": "₴",
    "USD": "us$, 美元, 美金, 美刀",
    "VND": "₫, dong",
}


@cache
def known_codes() -> frozenset[str]:
    """Currencies that are legal tender somewhere, or were when the list was made."""
    territories = get_global("territory_currencies")
    return frozenset(code for place in territories for code in get_territory_currencies(place))


def currencies_of_territory(territory: str | None) -> list[str]:
    return list(get_territory_currencies(territory)) if territory else []


def read_currency(text: str, home: str) -> str | None:
    name = bare(text)
    if name.upper() in known_codes():
        return name.upper()
    codes = currency_names().get(name, ())
    return home if home in codes else next(iter(codes), None)


@cache
def currency_names() -> Mapping[str, tuple[str, ...]]:
    """Each sign and name, folded, with the currencies that it can mean."""
    names: dict[str, tuple[str, ...]] = {}
    for language in ("en", "zh"):
        official = Locale.parse(language).currencies
        for code in known_codes() & official.keys():
            name = official[code].lower()
            names[name] = names[f"{name}s"] = (code,)
    for code, listed in _EVERYDAY.items():
        names |= dict.fromkeys(listed.split(", "), (code,))
    for listed, codes in _SHARED.items():
        names |= dict.fromkeys(listed.split(", "), tuple(codes.split()))
    return names
