use serde_json::json;

use crate::game::{Game, says};

fn daggers(game: &Game) -> u32 {
    game.hero().carries("dagger".into())
}

#[test]
fn a_shop_sells_at_the_list_price_and_buys_at_half() {
    let game = Game::mill();
    game.call("trade", json!({ "action": "buy", "item": "dagger", "count": 2 }));
    assert_eq!((game.copper(), daggers(&game)), (100, 2));
    game.call("trade", json!({ "action": "sell", "item": "dagger" }));
    assert_eq!((game.copper(), daggers(&game)), (200, 1));
}

#[test]
fn nothing_is_bought_on_credit_or_sold_short() {
    let game = Game::mill();
    let too_many = json!({ "action": "buy", "item": "dagger", "count": 3 });
    assert_eq!(game.refusal("trade", too_many), "That costs 6 gp, and the purse holds 5 gp.");
    says(game.refusal("trade", json!({ "action": "sell", "item": "lucky charm" })), "The party has no");
    says(game.refusal("trade", json!({ "action": "give", "item": "6 gp" })), "the purse holds 5 gp");
    game.refusal("trade", json!({ "action": "buy", "item": "dagger", "count": -1 }));
}

#[test]
fn a_shop_has_one_of_a_thing() {
    let (game, buy) = (Game::mill(), json!({ "action": "buy", "item": "lucky charm" }));
    says(game.call("trade", buy.clone()), "You buy Lucky Charm from Oda");
    says(game.refusal("trade", buy), "Nobody here sells");
}

#[test]
fn what_is_dropped_stays_where_it_lies_and_is_taken_once() {
    let (game, take) = (Game::mill(), json!({ "action": "take", "item": "dagger" }));
    game.call("trade", json!({ "action": "buy", "item": "dagger", "count": 2 }));
    game.call("trade", json!({ "action": "drop", "item": "dagger", "count": 2 }));
    game.go("lane");
    game.refusal("trade", take.clone());
    game.go("yard");
    game.call("trade", take.clone());
    game.refusal("trade", take);
    assert_eq!(daggers(&game), 2);
}

#[test]
fn coins_can_be_given_for_what_no_shop_lists() {
    let game = Game::mill();
    says(game.call("trade", json!({ "action": "give", "item": "3 sp", "with": "Oda" })), "purse: 4 gp 7 sp");
}

#[test]
fn furniture_cannot_be_carried_off() {
    says(
        Game::mill().refusal("trade", json!({ "action": "take", "item": "wheel" })),
        "cannot be carried off",
    );
}

#[test]
fn a_hostile_shopkeeper_will_not_deal() {
    let game = Game::mill();
    game.dice(&[1])
        .call("check", json!({ "skill": "sleight-of-hand", "target": "oda", "difficulty": "hard" }));
    says(game.refusal("trade", json!({ "action": "buy", "item": "torch" })), "will not trade");
}

#[test]
fn a_deal_is_one_sentence_in_either_language() {
    let game = Game::mill();
    let deal = |action, count| {
        game.call("trade", json!({ "action": action, "item": "dagger", "count": count, "with": "Oda" }))
    };
    assert_eq!(deal("buy", 2), "You buy Dagger ×2 from Oda for 4 gp (purse: 1 gp).");
    assert_eq!(deal("sell", 1), "You sell Dagger to Oda for 1 gp (purse: 2 gp).");
    game.campaign().act(campaign::Command::SetLanguage { lang: rules::Lang::ZhTw }, None).unwrap();
    assert_eq!(deal("buy", 1), "你花 2 金幣向歐姐買了匕首（錢袋：0 銅幣）。");
    says(deal("give", 1), "你把匕首交給歐姐。\n歐姐領了這份情");
}

#[test]
fn a_companions_own_gear_is_not_sold_even_when_lent() {
    let (game, sell) = (Game::mill().with_tam(), json!({ "action": "sell", "item": "mace" }));
    says(game.refusal("trade", sell.clone()), "Tam will not part with");
    game.call("trade", json!({ "action": "give", "item": "mace", "with": "Wren" }));
    says(game.refusal("trade", sell), "Tam will not part with");
}
