//! The fuzz target for table files, which needs the private reader.

use doska_draughts::Variant;

use super::codec::Layer;
use super::file::{CHECKSUM_LEN, HEADER_LEN, Source, TableFile, head_len};
use crate::index::Shape;

/// It has one block of outcomes, and one of distances.
const SOUND: &[u8] = include_bytes!("../../tests/fixtures/v1/russian/MvM.edb");

/// An input that begins as a table file is read as one, with and without its header's checksum mended. Any
/// other becomes the content of each block, packed and checksummed, which no mutation would achieve.
pub fn fuzz(data: &[u8]) {
    let shape = || Shape::new(Variant::Russian, "MvM".parse().expect("it is a material"));
    let mut file = data.to_vec();
    if data.starts_with(b"DOS") {
        read(file.clone(), shape());
    } else {
        let block = miniz_oxide::deflate::compress_to_vec(data, 0);
        let record =
            [&(block.len() as u16).to_le_bytes()[..], &crc32fast::hash(&block).to_le_bytes()].concat();
        file = [&SOUND[..HEADER_LEN], &record, &record, &[0; CHECKSUM_LEN], &block, &block].concat();
    }
    if let Some((covered, checksum)) =
        file.get_mut(..head_len(&shape())).and_then(<[u8]>::split_last_chunk_mut)
    {
        *checksum = crc32fast::hash(covered).to_le_bytes();
    }
    assert!(read(file, shape()) || data.starts_with(b"DOS"), "a file built here has a sound head");
}

/// Reads all that can be read, and says whether the file opened.
fn read(bytes: Vec<u8>, shape: Shape) -> bool {
    let Ok(file) = TableFile::open(Source { path: "MvM.edb".into(), bytes: Some(bytes) }, shape) else {
        return false;
    };
    for layer in [Layer::Outcomes, Layer::Distances] {
        let Ok(page) = file.page(layer, 0) else { continue };
        for index in 0..file.shape.len() {
            let value = layer.extract(page[layer.word_of(index)], index);
            std::hint::black_box((value.one_ply_earlier().wdl(), value.plies()));
        }
    }
    let _ = file.read_whole();
    true
}
