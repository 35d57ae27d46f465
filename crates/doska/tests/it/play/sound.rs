//! Sound, through a real PulseAudio server with a null sink.

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use doska_app::game::Sound;

use super::*;

const PATIENCE: Duration = Duration::from_secs(120);

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn start(home: &Path, program: &str, arguments: &[&str]) -> Running {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env_clear()
        .env("PATH", "/usr/bin:/bin")
        .env("HOME", home)
        .env("XDG_RUNTIME_DIR", home);
    Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("PulseAudio is installed"))
}

#[test]
#[ignore = "needs pulseaudio and parec"]
fn a_capture_reaches_the_sound_server_sample_for_sample() {
    let home = tempfile::tempdir().unwrap();
    let socket = home.path().join("socket");
    let server = format!("unix:{}", socket.display());
    let protocol = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let sink = "module-null-sink sink_name=test format=s16le rate=44100 channels=1 norewinds=1";
    let options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", sink, "-L", &protocol];
    let _pulseaudio = start(home.path(), "pulseaudio", &options);
    let deadline = Instant::now() + PATIENCE;
    while std::os::unix::net::UnixStream::connect(&socket).is_err() {
        assert!(Instant::now() < deadline, "the server did not start");
        thread::sleep(Duration::from_millis(20));
    }
    let options =
        ["-s", &server, "-d", "test.monitor", "--format=s16le", "--channels=1", "--latency-msec=50"];
    let mut recorder = start(home.path(), "parec", &options);
    let (mut recording, (blocks, recorded)) = (recorder.0.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        let mut block = [0; 4096];
        while recording.read_exact(&mut block).is_ok() && blocks.send(block).is_ok() {}
    });
    let mut heard = recorded.recv_timeout(PATIENCE).unwrap().to_vec();

    let arguments = ["draughts", "play", "--side", "both", "--fen", "W:Wc3:Bd4,h8"];
    let mut terminal = Terminal::start_with(home.path(), &arguments, &[("PULSE_SERVER", &server)]);
    terminal.wait_for_plies(0).send("c3:e5\r").wait_for_plies(1);
    let expected: Vec<u8> = Sound::Capture.samples().into_iter().flat_map(i16::to_le_bytes).collect();
    while !heard.windows(expected.len()).any(|window| window == expected) {
        assert!(Instant::now() < deadline, "the sound was not heard");
        heard.drain(..heard.len().saturating_sub(expected.len()));
        heard.extend(recorded.recv_timeout(PATIENCE).unwrap());
    }
}

#[test]
fn a_missing_device_is_mentioned_once() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = play(home.path(), "--side both");
    terminal.send("cd4\r").wait_for("No sound device").send("fe5\r").wait_for_plies(2);
    terminal.send("d4:f6\r").wait_for_plies(3).send("g7").wait_for("Move: g7");
    assert!(!terminal.text().contains("No sound device"));
}
