"""Nothing here opens a connection."""

from ipaddress import ip_address

import pytest

from core.outside.addresses import addresses_in, is_public, same_form


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.9",
        "0.0.0.0",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "224.0.0.1",
        "::1",
        "fe80::1",
        "fd00::1",
        "::ffff:10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
    ],
)
def test_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["1.2.3.4", "2600::1", "64:ff9b::102:304"])
def test_public(address):
    assert is_public(ip_address(address))


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("See https://Example.org/a?b=1.", "https://example.org/a?b=1"),
        ("(see example.org/a)", "https://example.org/a"),
        ("看看example.org吧", "http://example.org/"),
        ("https://example.org/wiki/西湖，讲了什么", "https://example.org/wiki/%E8%A5%BF%E6%B9%96"),
        ("https://example.org/Mercury_(planet)", "https://example.org/Mercury_(planet)"),
    ],
)
def test_an_address_is_found_as_people_write_it(text, address):
    assert same_form(address) in addresses_in(text)


@pytest.mark.parametrize("made_up", ["example.org/a?x=1", "x.example.org/a", "example.org:81/a"])
def test_no_other_address_is(made_up):
    assert same_form(made_up) not in addresses_in("https://example.org/a")
