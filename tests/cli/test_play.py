"""What `play` tells a tablet."""

import io
from contextlib import redirect_stdout

import ifaddr
import segno

from game.cli import lan


def pretend_interfaces(monkeypatch, *addresses):
    adapters = [ifaddr.Adapter("net", "net", [ifaddr.IP(address, 24, "net")]) for address in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_qr_code_holds_the_likeliest_address(monkeypatch, capsys):
    pretend_interfaces(
        monkeypatch, "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3", "192.168.1.5"
    )
    with redirect_stdout(io.StringIO()) as code:
        segno.make_qr("http://192.168.1.5:8123/").terminal(compact=True)
    lan.invite(8123)
    line, picture = capsys.readouterr().out.split("\n", 1)
    assert line.endswith(": http://192.168.1.5:8123/ or http://172.17.0.1:8123/")
    assert picture == code.getvalue()


def test_without_a_network_it_says_so(monkeypatch, capsys):
    pretend_interfaces(monkeypatch, "127.0.0.1")
    lan.invite(8123)
    assert "isn't on a network" in capsys.readouterr().out
