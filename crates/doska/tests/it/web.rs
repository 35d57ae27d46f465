//! `doska web` as a command. The pages are tested in `crates/web/browser-tests`.

use std::net::TcpListener;

use crate::support::run;

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (lang, words) in [("en", "is already in use"), ("ru", "уже занят")] {
        let ran = run(&["web", "--no-open", "--port", &port, "--lang", lang], "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains(&format!("{port} {words}")), "{}", ran.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_home_screen_starts_the_server_and_ctrl_c_stops_it() {
    use crate::support::pty::Terminal;

    let home = tempfile::tempdir().unwrap();
    // With nothing on PATH there is no browser to start.
    let mut terminal = Terminal::start_with(home.path(), &[], &[("PATH", home.path().to_str().unwrap())]);
    terminal.click_on("Open in the browser").wait_for("http://127.0.0.1:");
    terminal.wait_for("open the address yourself").send("\x03").wait_for_exit();
}
