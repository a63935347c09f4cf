use serde::de::DeserializeOwned;

/// A mistake in a file that a person wrote.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct Mistake {
    pub file: String,
    pub line: usize,
    pub message: String,
}

impl Mistake {
    /// A mistake at this byte of the file's text.
    pub fn at(file: &str, text: &str, offset: usize, message: String) -> Self {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self { file: file.to_owned(), line, message }
    }

    fn of_toml(file: &str, text: &str, mut fault: toml::de::Error) -> Self {
        // Without its input, an error ends by naming its field. It has no other way to tell of that.
        fault.set_input(None);
        let (message, shown) = (fault.message(), fault.to_string());
        let field =
            shown.strip_prefix(message).and_then(|rest| rest.strip_prefix("\nin `")?.strip_suffix("`\n"));
        let message = field.map_or_else(|| message.to_owned(), |field| format!("{field}: {message}"));
        Self::at(file, text, fault.span().map_or(0, |span| span.start), message)
    }
}

/// Reads TOML. A mistake is named by file, line and field.
pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Mistake> {
    toml::from_str(text).map_err(|fault| Mistake::of_toml(file, text, fault))
}
