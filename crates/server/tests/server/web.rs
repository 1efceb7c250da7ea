//! Addresses and headers, as plain functions.

use axum::http::HeaderMap;
use tamarack_server::web::{Policy, reachable_address, web_address};

fn reachable(listen: &str, interfaces: &[(&str, &str)]) -> Option<String> {
    let interfaces: Vec<_> = interfaces.iter().map(|(name, ip)| (name.to_string(), ip.parse().unwrap())).collect();
    reachable_address(listen.parse().unwrap(), &interfaces)
}

#[test]
fn invitations_use_the_address_that_the_phones_in_the_room_can_reach() {
    let all = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth1", "169.254.3.4"),
        ("wlan0", "fe80::1"),
        ("wlan0", "2001:db8::5"),
        ("tailscale0", "100.64.0.7"),
        ("wlan0", "192.168.1.20"),
    ];
    assert_eq!(reachable("0.0.0.0:8080", &all).unwrap(), "http://192.168.1.20:8080/");
    assert_eq!(reachable("[::]:8080", &all).unwrap(), "http://192.168.1.20:8080/");
    assert_eq!(reachable("[::]:8080", &all[..5]).unwrap(), "http://[2001:db8::5]:8080/");
    assert_eq!(reachable("10.1.2.3:81", &all).unwrap(), "http://10.1.2.3:81/");
    assert_eq!(reachable("127.0.0.1:8080", &all), None);
    assert_eq!(reachable("0.0.0.0:8080", &all[..1]), None);
}

#[test]
fn a_site_is_named_by_a_plain_web_address() {
    assert_eq!(web_address(" https://Lake.example/a ").unwrap().as_str(), "https://lake.example/a/");
    for text in ["lake.example", "ftp://lake.example", "https://me@lake.example", "https://lake.example/#a"] {
        assert!(web_address(text).is_err(), "{text}");
    }
}

#[test]
fn the_caller_is_the_last_address_that_a_trusted_proxy_added() {
    let policy = Policy { proxies: vec!["10.0.0.0/8".parse().unwrap()], ..Policy::default() };
    for (peer, lines, caller) in [
        ("192.0.2.9", &["192.0.2.1"][..], "192.0.2.9"),
        ("10.0.0.1", &[], "10.0.0.1"),
        ("::ffff:10.0.0.1", &["192.0.2.1"], "192.0.2.1"),
        ("10.0.0.1", &["192.0.2.66, 192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", &["192.0.2.66", "192.0.2.1"], "192.0.2.1"),
        ("10.0.0.1", &["192.0.2.66, nonsense"], "10.0.0.1"),
    ] {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", line.parse().unwrap());
        }
        assert_eq!(policy.caller(peer.parse().unwrap(), &headers).to_string(), caller);
    }
}
