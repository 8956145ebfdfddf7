//! How version 0.1 altered a name or password before it stored it. Its games hold those forms, while their players go
//! on typing what they chose.

/// What version 0.1 may have made of a text. It dropped control characters. Any other that is not ASCII it dropped from
/// a command line, made a `?` in an answer, and made a `?` for each byte if the client had not asked for UTF-8.
pub fn spellings(typed: &str) -> impl Iterator<Item = String> {
    let marks: [fn(char) -> usize; 3] = [|_| 0, |_| 1, char::len_utf8];
    let respell = |marks: fn(char) -> usize| {
        let letters = typed.chars().filter(|&letter| !letter.is_ascii_control() || letter == '\t');
        let respelt = letters.flat_map(|letter| match letter.is_ascii() {
            true => std::iter::repeat_n(letter, 1),
            false => std::iter::repeat_n('?', marks(letter)),
        });
        respelt.collect::<String>()
    };
    marks.into_iter().map(respell).filter(move |spelling| !spelling.is_empty() && spelling != typed)
}
