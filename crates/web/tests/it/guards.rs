use crate::support::Site;

#[test]
fn only_our_own_host_names_are_answered() {
    let site = Site::start();
    let port = site.host.split_once(':').unwrap().1;
    for host in [&site.host, &format!("localhost:{port}")] {
        assert_eq!(site.status("/", &[("Host", host)]), 200, "{host}");
    }
    let foreign = [format!("other.example:{port}"), format!("localhost.example:{port}"), "127.0.0.1".into()];
    for host in foreign {
        for path in ["/", "/play", "/assets/shell/dom.js", "/socket/play", "/nowhere/at/all"] {
            assert_eq!(site.status(path, &[("Host", &host)]), 403, "{host} {path}");
        }
    }
    assert_eq!(site.status("/", &[]), 403);
}

#[test]
fn only_our_own_pages_get_a_socket() {
    let site = Site::start();
    assert!(site.socket("play", Some(&format!("http://{}", site.host))).is_some());
    for origin in [None, Some("null"), Some("http://other.example"), Some("http://127.0.0.1")] {
        assert!(site.socket("play", origin).is_none(), "{origin:?}");
    }
    assert_eq!(site.status("/", &[("Host", &site.host), ("Origin", "http://other.example")]), 403);
}

#[test]
fn every_answer_carries_a_strict_policy() {
    let site = Site::start();
    for path in ["/", "/play", "/assets/art/logo.svg", "/nowhere"] {
        let response = site.get(path, &[("Host", &site.host)]);
        let policy = response.lines().find(|line| line.starts_with("content-security-policy")).unwrap();
        assert!(policy.contains("default-src 'none'") && policy.contains("frame-ancestors 'none'"));
        assert!(!policy.contains("unsafe"));
    }
}

#[test]
fn assets_come_from_the_program_and_not_from_the_disk() {
    let site = Site::start();
    assert!(site.get("/assets/shell/dom.js", &[("Host", &site.host)]).contains("text/javascript"));
    for path in ["/assets/../Cargo.toml", "/assets/%2e%2e/Cargo.toml", "/Cargo.toml", "/assets/page.html"] {
        assert_eq!(site.status(path, &[("Host", &site.host)]), 404, "{path}");
    }
}

#[test]
fn cookies_choose_language_and_theme_and_nothing_else() {
    let site = Site::start();
    let page = |cookie| site.get("/", &[("Host", &site.host), ("Cookie", cookie)]);
    assert!(page("other=ё; doska-lang=ru; doska-theme=dark").contains(r#"lang="ru" data-theme="dark""#));
    assert!(page(r#"doska-lang=fr; doska-theme="><b>"#).contains(r#"lang="en" data-theme="auto""#));
}
