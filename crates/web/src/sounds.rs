//! The game's sounds, as WAV files.

use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use doska_app::game::Sound;

pub(crate) async fn serve(Path(sound): Path<Sound>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "audio/wav")], wav(&sound.samples()))
}

/// One channel of 16-bit samples.
fn wav(samples: &[i16]) -> Vec<u8> {
    let [pcm, channels, frame_bytes, bits] = [1, 1, 2, 16].map(u16::to_le_bytes);
    let (rate, byte_rate) = (Sound::RATE.to_le_bytes(), (2 * Sound::RATE).to_le_bytes());
    let format = [&pcm[..], &channels, &rate, &byte_rate, &frame_bytes, &bits].concat();
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", &format), &chunk(b"data", &data)].concat())
}

fn chunk(name: &[u8; 4], content: &[u8]) -> Vec<u8> {
    [&name[..], &(content.len() as u32).to_le_bytes(), content].concat()
}
