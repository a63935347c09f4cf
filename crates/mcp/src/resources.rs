//! Pages that a host can attach to a conversation.

use campaign::{Campaign, view::HeroSheet};
use rmcp::model::{self, ResourceContents};
use rules::Lang;

use crate::Result;

pub(crate) struct Resource {
    pub uri: &'static str,
    description: &'static str,
    text: fn(&Campaign) -> Result<String>,
}

pub(crate) const SHEET: Resource = Resource {
    uri: "dungeon://sheet",
    description: "The party's character sheets",
    text: |campaign| {
        Ok(Vec::from_iter(campaign.read()?.hero_sheets()?.iter().map(HeroSheet::text)).join("\n\n"))
    },
};

pub(crate) const SCENE: Resource = Resource {
    uri: "dungeon://scene",
    description: "Where the party is, and who and what is there",
    text: |campaign| Ok(campaign.read()?.look(None)?.text().to_owned()),
};

pub(crate) const JOURNAL: Resource = Resource {
    uri: "dungeon://journal",
    description: "Quests, people and what has been remembered",
    text: |campaign| Ok(campaign.read()?.recap()?),
};

const RULES: Resource = Resource {
    uri: "dungeon://rules",
    description: "The rules in brief",
    text: |campaign| match campaign.lang() {
        Lang::En => Ok(include_str!("../words/rules.en.md").to_owned()),
        Lang::ZhTw => Ok(include_str!("../words/rules.zh-TW.md").to_owned()),
    },
};

pub(crate) const RESOURCES: &[Resource] = &[SHEET, SCENE, JOURNAL, RULES];

impl Resource {
    pub fn definition(&self) -> model::Resource {
        let name = self.uri.trim_start_matches("dungeon://");
        model::Resource::new(self.uri, name).with_description(self.description).with_mime_type("text/plain")
    }

    pub fn contents(&self, campaign: &Campaign) -> Result<ResourceContents> {
        Ok(ResourceContents::text((self.text)(campaign)?, self.uri))
    }
}
