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
}

/// Reads TOML. A mistake is named by file, line and field.
pub fn parse_toml<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Mistake> {
    let mistake = |fault: &toml::de::Error, message: String| {
        Mistake::at(file, text, fault.span().map_or(0, |span| span.start), message)
    };
    let document =
        toml::Deserializer::parse(text).map_err(|fault| mistake(&fault, fault.message().into()))?;
    serde_path_to_error::deserialize(document).map_err(|fault| {
        let message = fault.inner().message();
        let at_top = fault.path().iter().next().is_none();
        mistake(fault.inner(), if at_top { message.into() } else { format!("{}: {message}", fault.path()) })
    })
}
