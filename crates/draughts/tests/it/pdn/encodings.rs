use doska_draughts::pdn::{Encoding, Options};
use encoding_rs::{IBM866, KOI8_R, UTF_8, WINDOWS_1251, WINDOWS_1252};

use super::read_with;

fn file(name: &str) -> String {
    format!("[White \"{name}\"]\n1. c3-d4 *\n")
}

fn names(bytes: &[u8], label: Option<&str>) -> Vec<String> {
    let encoding = label.map(|label| Encoding::from_label(label).unwrap());
    let entries = read_with(bytes, Options { encoding, ..Options::default() });
    entries.iter().map(|entry| entry.tags().get("White").unwrap().to_owned()).collect()
}

#[test]
fn one_name_is_enough_to_tell_the_encoding() {
    let russian = [
        "Иванов И.",
        "Шварцман",
        "Чижов А.",
        "Цинман",
        "ГЕОРГИЕВ",
        "Королёв Ю.",
        "Коган М",
        "петров",
        "Щёголев",
    ];
    for encoding in [WINDOWS_1251, IBM866, KOI8_R, UTF_8] {
        for name in russian {
            assert_eq!(names(&encoding.encode(&file(name)).0, None), [name], "{}", encoding.name());
        }
    }
    for name in
        ["José Müller", "Hélène", "Cordier, Frédéric", "40° Città", "Gonçalves, João", "Søren Åberg", "Niño"]
    {
        assert_eq!(names(&WINDOWS_1252.encode(&file(name)).0, None), [name]);
    }
}

#[test]
fn utf_16_is_read_in_both_orders_with_or_without_a_mark() {
    for mark in ["", "\u{feff}"] {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> =
                format!("{mark}{}", file("高文龙")).encode_utf16().flat_map(bytes_of).collect();
            assert_eq!(names(&bytes, None), ["高文龙"]);
            assert_eq!(names(&bytes, Some("utf16")), ["高文龙"]);
        }
    }
}

#[test]
fn the_user_overrides_detection() {
    let bytes = WINDOWS_1251.encode(&file("Иван")).0.into_owned();
    assert_eq!(names(&bytes, Some("latin-1")), ["Èâàí"]);
    assert_eq!(names(&bytes, Some("KOI8_R")), ["хБЮМ"]);
    assert_eq!(names(&bytes, Some("1251")), ["Иван"]);
    assert_eq!(Encoding::from_label("klingon"), None);
}

#[test]
fn a_long_file_may_change_its_encoding_anywhere() {
    let mut bytes = file("Иванов").repeat(30_000).into_bytes();
    bytes.extend(file("Smith").repeat(200_000).bytes());
    bytes.extend_from_slice(&IBM866.encode(&file("Петров")).0);
    bytes.extend(file("Сидоров").bytes());
    let mut found = names(&bytes, None);
    assert_eq!(found.len(), 230_002);
    found.dedup();
    assert_eq!(found, ["Иванов", "Smith", "Петров", "Сидоров"]);
}
