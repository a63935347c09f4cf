_version: 2
console.welcome:
  en: "Type a number to choose, or `help` for all that you can type. Every step is saved."
  zh-TW: "輸入數字做選擇，或輸入「說明」查看所有指令。每一步都會自動存檔。"
console.farewell:
  en: "Your game is saved. `dungeon play` picks it up again."
  zh-TW: "進度已保存。用 `dungeon play` 繼續遊戲。"
console.puzzled:
  en: "That is none of the choices. Enter shows them again, and `help` lists the commands."
  zh-TW: "沒有這個選項。按 Enter 重新顯示選單，或輸入「說明」查看指令。"
console.back: { en: "  0 Back", zh-TW: "  0 返回" }
console.slots: { en: "slots %{slots}", zh-TW: "法術位 %{slots}" }
console.fight: { en: "Fight", zh-TW: "挑戰" }
console.level_up: { en: "take the next level", zh-TW: "升級" }
console.undo: { en: "Take back the last action", zh-TW: "撤回上一步" }
console.load: { en: "List the saves", zh-TW: "列出存檔" }
console.newgame: { en: "Start a new game", zh-TW: "開始新遊戲" }
console.verb.attack: { en: "attack a hit kill shoot", zh-TW: "攻擊 打" }
console.verb.cast: { en: "cast c", zh-TW: "施展 施法" }
console.verb.use: { en: "use u drink", zh-TW: "使用 喝" }
console.verb.move: { en: "move m", zh-TW: "移動" }
console.verb.flee: { en: "flee run", zh-TW: "逃跑 逃" }
console.verb.end: { en: "end e pass", zh-TW: "結束回合 結束" }
console.verb.look: { en: "look l examine x", zh-TW: "觀察 查看 看" }
console.verb.go: { en: "go g travel enter", zh-TW: "前往 去" }
console.verb.talk: { en: "talk t ask", zh-TW: "交談 詢問 問" }
console.verb.search: { en: "search", zh-TW: "搜索" }
console.verb.check: { en: "check", zh-TW: "檢定" }
console.verb.take: { en: "take get", zh-TW: "拿取 拿 撿" }
console.verb.buy: { en: "buy", zh-TW: "購買 買" }
console.verb.sell: { en: "sell", zh-TW: "賣" }
console.verb.give: { en: "give", zh-TW: "給" }
console.verb.drop: { en: "drop", zh-TW: "丟棄 丟" }
console.verb.unequip: { en: "unequip remove", zh-TW: "卸下" }
console.verb.equip: { en: "equip wear wield", zh-TW: "裝備" }
console.verb.rest: { en: "rest", zh-TW: "休息 短休 長休" }
console.verb.fight: { en: "fight f", zh-TW: "挑戰 戰鬥" }
console.verb.level: { en: "level", zh-TW: "升級" }
console.verb.prepare: { en: "prepare", zh-TW: "準備" }
console.verb.lookup: { en: "lookup what", zh-TW: "查詢 查" }
console.verb.forecast: { en: "forecast", zh-TW: "預測" }
console.verb.roll: { en: "roll r", zh-TW: "擲骰 擲" }
console.verb.remember: { en: "remember note", zh-TW: "記下" }
console.verb.recall: { en: "recall", zh-TW: "回想" }
console.verb.journal: { en: "journal j quests", zh-TW: "日誌 任務" }
console.verb.map: { en: "map", zh-TW: "地圖" }
console.verb.help: { en: "help h ?", zh-TW: "說明 幫助 ？" }
console.verb.quit: { en: "quit q exit", zh-TW: "離開遊戲 退出" }
console.verb.status: { en: "status sheet s inventory i", zh-TW: "角色卡 角色 狀態 背包" }
console.verb.log: { en: "log", zh-TW: "紀錄" }
console.verb.undo: { en: "undo", zh-TW: "撤回" }
console.verb.save: { en: "save", zh-TW: "存檔" }
console.verb.load: { en: "load", zh-TW: "讀檔" }
console.verb.adjust: { en: "adjust", zh-TW: "修正" }
console.verb.newgame: { en: "newgame", zh-TW: "新遊戲" }
console.verb.lang: { en: "lang language", zh-TW: "語言" }
console.verb.verify: { en: "verify", zh-TW: "驗證" }
console.word.then: { en: "then", zh-TW: "然後" }
console.word.with: { en: "with using", zh-TW: "用 搭配" }
console.word.on: { en: "on at to from", zh-TW: "對 向" }
console.word.slot: { en: "slot", zh-TW: "環階" }
console.word.about: { en: "about", zh-TW: "關於" }
console.word.as: { en: "as", zh-TW: "由" }
console.word.hold: { en: "hold", zh-TW: "保留" }
console.verb.wait: { en: "wait", zh-TW: "等待" }
console.wait: { en: "Wait to come round", zh-TW: "等待甦醒" }
console.help:
  en: |-
    Type a number, or a few words of a choice. Enter shows the choices again.

    In a fight   attack [wolf | 2] [with dagger] [then move away] [hold]
                 cast fire bolt [at wolf] [slot 2]    use potion [on Pip]
                 move wolf | c4 | away | cover        dodge, hide, shove wolf
                 talk   flee   end   map   forecast
    Exploring    look [THING]   go PLACE   talk NAME [about TOPIC]   search
                 check stealth guard   fight 2 wolf   rest [long]   wait 2
                 take, buy, sell, give, drop, equip, unequip ITEM
                 level   prepare   journal   remember FACT   recall WORDS
    Any time     sheet   lookup ghoul   roll 2d6+1   log   lang zh-TW   quit
    Second try   undo   save NAME   load NAME   adjust   newgame
  zh-TW: |-
    輸入數字，或選項裡的幾個字。按 Enter 重新顯示選單。詞與詞之間請加空格。

    戰鬥中  攻擊 [狼 | 2] [用 匕首] [然後 遠離] [保留]
            施展 火焰箭 [對 狼] [環階 2]    使用 治療藥水 [對 皮普]
            移動 狼 | c4 | 遠離 | 掩蔽      閃避、躲藏、推撞 狼
            交談  逃跑  結束  地圖  預測
    探索    觀察 [東西]  前往 地點  交談 名字 [關於 話題]  搜索
            檢定 隱匿 守衛  挑戰 2 狼  短休  長休  等待 2
            拿、買、賣、給、丟、裝備、卸下 物品
            升級  準備  日誌  記下 內容  回想 關鍵字
    隨時    角色卡  查詢 食屍鬼  擲骰 2d6+1  紀錄  語言 en  退出
    重來    撤回  存檔 名稱  讀檔 名稱  修正  新遊戲
console.alone.world.passed: { en: "It works, and nothing more comes of it.", zh-TW: "成功了，但沒有別的收穫。" }
console.alone.world.failed: { en: "It fails.", zh-TW: "失敗了。" }
console.alone.world.unscripted: { en: ": nothing comes of it.", zh-TW: "：什麼事也沒發生。" }
console.alone.world.steadfast: { en: "No roll will change how ", zh-TW: "不為所動。" }
console.alone.world.ruled.difficulty: { en: "Difficulty: ", zh-TW: "判定：" }
console.alone.world.ruled.difficulty_of: { en: "Difficulty of ", zh-TW: "判定「" }
console.alone.refused.which_action: { en: "Pick one of the choices for ", zh-TW: "請從選單挑選要對" }
console.alone.refused.which_test: { en: "Name a skill, as in `check stealth`.", zh-TW: "請指明技能，例如「檢定 隱匿」。" }
console.alone.refused.which_person: { en: "Say who, with `to NAME`.", zh-TW: "請加上「對 名字」指明對象。" }
console.alone.refused.which_foes: { en: "Name the foes, as in `fight 2 wolf`.", zh-TW: "請指明敵人，例如「挑戰 2 狼」。" }
console.alone.refused.unknown.place: { en: "”.", zh-TW: "」這個地點。" }
console.alone.refused.unknown.target: { en: "” in sight.", zh-TW: "」。" }
console.alone.refused.unknown.action: { en: "” is not on offer.", zh-TW: "」這個選項。" }
console.alone.refused.unknown.person: { en: "”.", zh-TW: "」的人。" }
console.alone.refused.no_shop: { en: "Nobody here keeps a shop.", zh-TW: "這裡沒有人做買賣。" }
console.alone.refusal.no_fight:
  en: "There is no fight. `fight NAME` begins one."
  zh-TW: "現在沒有戰鬥。輸入「挑戰 名字」可以開打。"
console.alone.refusal.fight_first:
  en: ", and that takes a fight. `fight NAME` begins one."
  zh-TW: "，得先進入戰鬥。輸入「挑戰 名字」可以開打。"
console.alone.refusal.plain_item:
  en: " has no use of its own here. Try a skill, as in `check athletics door`."
  zh-TW: "在這裡沒有特別的用法。可以改試技能，例如「檢定 運動 門」。"
console.alone.refusal.plain_thing:
  en: " has no use but those among the choices. Enter shows them."
  zh-TW: "只有選單上列出的用法。按 Enter 可以查看。"
console.alone.refusal.not_its_turn: { en: ", or type `end`.", zh-TW: "行動，或輸入「結束」。" }
console.alone.refusal.or_end_turn: { en: " `end` ends the turn.", zh-TW: "也可以輸入「結束」來結束回合。" }
console.alone.refusal.out_of_reach:
  en: " of movement to get there. Choose a nearer target, something with more range, or `dash`."
  zh-TW: "可以移動。請改選較近的目標、射程更遠的手段，或輸入「疾走」。"
console.alone.refusal.nobody_standing:
  en: "No hero is on their feet. You can `undo`, `load` a save or start a `newgame`."
  zh-TW: "沒有任何英雄還站著。你可以「撤回」、「讀檔」或開始「新遊戲」。"
console.alone.refusal.why.rider:
  en: "it rides on something else, so add it to that after `with`"
  zh-TW: "它必須搭配其他行動，請接在「搭配」後面"
console.alone.refusal.why.in_plain_sight:
  en: "a foe has a clear view; `move cover` first"
  zh-TW: "敵人看得一清二楚，請先「移動 掩蔽」"
console.alone.fight.aimed: { en: ": imagine what follows, for no rule covers it.", zh-TW: "：規則沒有涵蓋，結果就交給你想像。" }
