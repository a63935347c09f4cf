//! One tool: its name, its words for the model, its arguments and its handler.

use std::{future, pin::Pin, sync::OnceLock};

use campaign::{Campaign, Command};
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::JsonSchema;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    Answer, Result,
    arguments::{conform, parse},
    schema::{self, Field},
};

pub struct Tool {
    pub name: &'static str,
    pub description: &'static str,
    pub read_only: bool,
    /// Worked out on first use: a process that makes one call needs one schema.
    fields: OnceLock<Vec<Field>>,
    find_fields: fn() -> Vec<Field>,
    handler: Handler,
}

type Handler = Box<dyn Fn(Call, JsonObject) -> Result<Pending> + Send + Sync>;
type Pending = Pin<Box<dyn Future<Output = Result> + Send>>;

/// What a handler works with, besides its arguments.
pub struct Call<'a> {
    pub campaign: &'a Campaign,
    /// The host's name for this call. A call that repeats it is a retry.
    pub id: Option<&'a str>,
}

/// The arguments of a tool that takes none.
#[derive(Deserialize, JsonSchema)]
pub struct Nothing {}

impl Call<'_> {
    /// Commits a command, and answers with its lines.
    pub fn act(self, command: Command) -> Result {
        let outcome = self.campaign.act(command, self.id)?;
        Ok(Answer::new(outcome.text(), &outcome))
    }
}

impl Tool {
    /// A tool that adds to the ledger.
    pub fn acts<A>(name: &'static str, description: &'static str, handler: fn(Call, A) -> Result) -> Self
    where
        A: DeserializeOwned + JsonSchema + 'static,
    {
        Self::waits(name, description, move |call, arguments| future::ready(handler(call, arguments)))
    }

    /// A tool that changes nothing.
    pub fn reads<A>(name: &'static str, description: &'static str, handler: fn(Call, A) -> Result) -> Self
    where
        A: DeserializeOwned + JsonSchema + 'static,
    {
        Self { read_only: true, ..Self::acts(name, description, handler) }
    }

    /// A tool that may take its time, holding no lock. Its future is dropped if the caller gives up.
    pub fn waits<A, F>(
        name: &'static str,
        description: &'static str,
        handler: impl Fn(Call, A) -> F + Send + Sync + 'static,
    ) -> Self
    where
        A: DeserializeOwned + JsonSchema,
        F: Future<Output = Result> + Send + 'static,
    {
        Self {
            name,
            description,
            read_only: false,
            fields: OnceLock::new(),
            find_fields: schema::fields_of::<A>,
            handler: Box::new(move |call, arguments| Ok(Box::pin(handler(call, parse(arguments)?)))),
        }
    }

    pub fn fields(&self) -> &[Field] {
        self.fields.get_or_init(self.find_fields)
    }

    pub(crate) async fn call(&self, call: Call<'_>, arguments: Value) -> Result {
        let pending = (self.handler)(call, conform(self.fields(), arguments)?)?;
        pending.await
    }

    pub(crate) fn definition(&self) -> rmcp::model::Tool {
        let hints = ToolAnnotations::new().read_only(self.read_only).open_world(false);
        // The ledger is only ever added to, and the player can undo.
        let hints = if self.read_only { hints } else { hints.destructive(false) };
        rmcp::model::Tool::new(self.name, self.description, schema::publish(self.fields())).annotate(hints)
    }
}
