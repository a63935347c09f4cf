//! Openings that a player can pick from a host's menu.

use campaign::{Campaign, text};
use rmcp::model::{self, CompletionInfo, ContentBlock, JsonObject, PromptArgument, PromptMessage, Role};
use rules::{Compendium, Id, Text, names::fold};

use crate::{
    DM_INSTRUCTIONS, Result,
    arguments::conform,
    resources::{JOURNAL, Resource, SCENE, SHEET},
    schema::{Field, Kind},
};

pub(crate) struct Prompt {
    pub name: &'static str,
    description: &'static str,
    words: &'static [&'static str],
    attached: &'static [Resource],
    wishes: &'static [Wish],
}

/// An argument. It may be left out, and the model reads it as the player's wish.
struct Wish {
    name: &'static str,
    choices: fn(&Compendium) -> Vec<(Id, &Text)>,
}

pub(crate) const PROMPTS: &[Prompt] = &[
    Prompt {
        name: "play",
        description: "Start or continue the game, with the model as Dungeon Master",
        // Not every host shows its model a server's instructions.
        words: &[DM_INSTRUCTIONS, "Set the scene from the pages attached, and ask me what I do."],
        attached: &[JOURNAL, SCENE],
        wishes: &[],
    },
    Prompt {
        name: "recap",
        description: "Tell the story so far",
        words: &[
            "Tell me the story so far in one short paragraph, in the language of the pages attached. Use \
             only what they and `recall` say, and call no tool that acts. End with where we stand.",
        ],
        attached: &[JOURNAL, SHEET, SCENE],
        wishes: &[],
    },
    Prompt {
        name: "make_hero",
        description: "Make a hero, one choice at a time",
        words: &[
            "Help me make a hero. Ask for my class, species, background and name, one at a time and in my \
             language, unless I give them below. `create_hero` with `preview` lists the choices. When I \
             agree, call it without, and introduce the hero.",
        ],
        attached: &[],
        wishes: &[
            Wish { name: "class", choices: |compendium| compendium.classes.names().collect() },
            Wish { name: "species", choices: |compendium| compendium.species.names().collect() },
            Wish { name: "background", choices: |compendium| compendium.backgrounds.names().collect() },
        ],
    },
];

impl Prompt {
    pub fn definition(&self) -> model::Prompt {
        let arguments = self.wishes.iter().map(|wish| PromptArgument::new(wish.name).with_required(false));
        model::Prompt::new(self.name, Some(self.description), Some(arguments.collect()))
    }

    pub fn messages(&self, campaign: &Campaign, arguments: JsonObject) -> Result<Vec<PromptMessage>> {
        let field = |wish: &Wish| Field {
            name: wish.name.into(),
            kind: Kind::Text,
            required: false,
            description: None,
        };
        let mut words = self.words.join("\n");
        for (name, wish) in conform(&Vec::from_iter(self.wishes.iter().map(field)), arguments.into())? {
            words += &format!("\nMy {name}: {}", text::clean(wish.as_str().unwrap_or_default()));
        }
        let mut messages = vec![PromptMessage::new_text(Role::User, words)];
        for resource in self.attached {
            messages
                .push(PromptMessage::new(Role::User, ContentBlock::resource(resource.contents(campaign)?)));
        }
        Ok(messages)
    }

    /// The ids whose name, in either language, holds what has been typed of an argument.
    pub fn complete(&self, campaign: &Campaign, argument: &str, typed: &str) -> Result<Vec<String>> {
        let Some(wish) = self.wishes.iter().find(|wish| wish.name == argument) else { return Ok(Vec::new()) };
        let (content, typed) = (campaign.read()?.content()?, fold(typed));
        let fits = |(id, name): &(Id, &Text)| {
            id.as_str().contains(&*typed) || name.zh.as_ref().is_some_and(|zh| zh.contains(&*typed))
        };
        let choices = (wish.choices)(&content.compendium).into_iter().filter(fits);
        Ok(choices.take(CompletionInfo::MAX_VALUES).map(|(id, _)| id.to_string()).collect())
    }
}
