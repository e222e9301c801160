//! The addresses at which other computers may find this one.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// Reserved for documentation, so no network has it and only the default route leads there.
const FAR_AWAY: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);

/// The likeliest first.
pub fn own() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|each| each.is_oper_up() && !each.is_link_local());
    ranked(usable.map(|each| each.ip()).filter(IpAddr::is_ipv4).collect(), source_for(FAR_AWAY))
}

/// The address that the system would send from. Connecting a UDP socket sends nothing.
fn source_for(target: Ipv4Addr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((target, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Home networks are mostly 192.168, offices 10, and the bridges of virtual machines 172.16.
fn ranked(mut ips: Vec<IpAddr>, of_default_route: Option<IpAddr>) -> Vec<IpAddr> {
    ips.sort_by_key(|&ip| match ip {
        _ if Some(ip) == of_default_route => 0,
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 1,
        IpAddr::V4(ip) if ip.octets()[0] == 10 => 2,
        _ => 3,
    });
    ips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_routes_address_comes_first_and_the_others_stay() {
        let [docker, virtual_box, office] =
            [[172, 17, 0, 1], [192, 168, 56, 1], [10, 0, 0, 7]].map(IpAddr::from);
        let all = vec![docker, virtual_box, office];
        assert_eq!(ranked(all.clone(), Some(office)), [office, virtual_box, docker]);
        assert_eq!(ranked(all, None), [virtual_box, office, docker]);
    }
}
