"""Shows a tablet on the same network the way to this computer."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

# Home routers hand out the first. The others are more often an office, a VPN or containers.
LIKELIEST_FIRST = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")]


def addresses() -> list[IPv4Address]:
    """This computer's addresses, read from its interfaces without sending anything."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = (address for address in found if not (address.is_loopback or address.is_link_local))
    return sorted(usable, key=lambda address: ([address not in net for net in LIKELIEST_FIRST], address))


def invite(port: int) -> None:
    urls = [f"http://{address}:{port}/" for address in addresses()]
    if not urls:
        print("This computer isn't on a network, so a tablet can't reach it.")
        return
    print(f"On a tablet in the same network: {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True)
