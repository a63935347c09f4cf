_version: 2
world.arrived:
  en: "You reach %{name}."
  zh-TW: "你來到%{name}。"
world.gained:
  en: "You gain %{coins} (purse: %{purse})."
  zh-TW: "獲得 %{coins}（錢袋：%{purse}）。"
world.paid:
  en: "You part with %{coins} (purse: %{purse})."
  zh-TW: "付出 %{coins}（錢袋：%{purse}）。"
world.learnt:
  en: "Clue: %{text}"
  zh-TW: "線索：%{text}"
world.quest.active:
  en: "New quest: %{name}. %{text}"
  zh-TW: "新任務：%{name}。%{text}"
world.quest.finished:
  en: "Quest finished: %{name}."
  zh-TW: "任務完成：%{name}。"
world.quest.failed:
  en: "Quest failed: %{name}."
  zh-TW: "任務失敗：%{name}。"
world.quest.updated:
  en: "Quest: %{name}. %{text}"
  zh-TW: "任務：%{name}。%{text}"
world.regards:
  en: "%{name} is now %{attitude}."
  zh-TW: "%{name}的態度轉為%{attitude}。"
world.died:
  en: "%{name} is dead."
  zh-TW: "%{name}死了。"
world.robbed:
  en: "%{name} feels nothing."
  zh-TW: "%{name}毫無察覺。"
world.thing.carried:
  en: "You now carry: %{name}."
  zh-TW: "取得：%{name}。"
world.thing.left:
  en: "You leave here: %{name}."
  zh-TW: "留在此處：%{name}。"
world.thing.gone:
  en: "You no longer have: %{name}."
  zh-TW: "失去：%{name}。"
world.found.thing:
  en: "Found: %{name}. %{text}"
  zh-TW: "發現：%{name}。%{text}"
world.found.way:
  en: "Found: a way between %{from} and %{to}."
  zh-TW: "發現：%{from}與%{to}之間有一條通路。"
world.opened.way:
  en: "The way to %{to} is open."
  zh-TW: "通往%{to}的路開了。"
world.opened.key:
  en: "%{key} opens the way to %{to}."
  zh-TW: "你用%{key}打開了通往%{to}的路。"
world.faced:
  en: "%{name}: %{text}"
  zh-TW: "%{name}：%{text}"
world.cleared:
  en: "Overcome: %{name}."
  zh-TW: "已解決：%{name}。"
world.ended:
  en: "THE END: %{name}. %{text}"
  zh-TW: "結局：%{name}。%{text}"
world.remembered:
  en: "Noted: %{fact}"
  zh-TW: "記下：%{fact}"
world.pinned:
  en: "Pinned: %{fact}"
  zh-TW: "釘選：%{fact}"
world.invented.place:
  en: "The DM adds a place: %{name}."
  zh-TW: "地下城主新增了地點：%{name}。"
world.invented.person:
  en: "The DM brings in %{name}. %{text}"
  zh-TW: "地下城主讓%{name}登場。%{text}"
world.in_sight:
  en: "Now in sight: %{names}."
  zh-TW: "現在看得到：%{names}。"
world.possible:
  en: "Now possible (%{owner}): %{actions}"
  zh-TW: "現在可以（%{owner}）：%{actions}"
world.unscripted:
  en: "%{name}: nothing is written for this, so the DM narrates."
  zh-TW: "%{name}：沒有預設的內容，由地下城主敘述。"
world.repeated:
  en: "This was done earlier, and does not happen again. How it went then:"
  zh-TW: "這件事先前已經做過，不會再發生一次。當時的經過："
world.stopped:
  en: "The way to %{to} is shut: %{why}"
  zh-TW: "通往%{to}的路不通：%{why}"
world.slipped:
  en: "You slip past %{name}."
  zh-TW: "你從%{name}身邊溜了過去。"
world.noticed:
  en: "%{name} notices you and bars the way."
  zh-TW: "%{name}發現了你，擋住去路。"
world.lock_holds:
  en: "The lock holds."
  zh-TW: "鎖紋風不動。"
world.nothing_found:
  en: "The search turns up nothing hidden."
  zh-TW: "搜索之後，沒有發現隱藏的東西。"
world.unmoved:
  en: "%{name} is not swayed."
  zh-TW: "%{name}不為所動。"
world.steadfast:
  en: "There is nothing to roll: the DM narrates how %{name} answers."
  zh-TW: "不必擲骰，%{name}的反應由地下城主敘述。"
world.read:
  en: "You get the measure of %{name}, who is %{attitude}."
  zh-TW: "你看懂了%{name}：對方態度%{attitude}。"
world.caught:
  en: "%{name} catches your hand."
  zh-TW: "%{name}當場抓住了你的手。"
world.talked_down:
  en: "They stand down."
  zh-TW: "對方罷手了。"
world.talk_failed:
  en: "They will not be talked round."
  zh-TW: "對方不吃這一套。"
world.sneaked:
  en: "You get by unnoticed."
  zh-TW: "你神不知鬼不覺地通過了。"
world.spotted:
  en: "They spot you."
  zh-TW: "對方發現你了。"
world.retreated:
  en: "You fall back the way you came."
  zh-TW: "你沿著來路撤退。"
world.interrupted:
  en: "The rest is cut short."
  zh-TW: "休息被打斷了。"
world.now:
  en: "It is %{time}."
  zh-TW: "現在是%{time}。"
world.fallen:
  en: "The whole party is dead, and the story ends here. The player can undo, load a save or create a new hero."
  zh-TW: "全隊陣亡，故事到此為止。玩家可以撤回、讀檔，或建立新的英雄。"
world.passed:
  en: "It works; the DM narrates how."
  zh-TW: "成功了，經過由地下城主敘述。"
world.failed:
  en: "It fails; the DM narrates what that costs."
  zh-TW: "失敗了，代價由地下城主敘述。"
world.ruled.difficulty:
  en: "DM's ruling: %{word} (DC %{dc})."
  zh-TW: "地下城主裁定：%{word}（難度 %{dc}）。"
world.ruled.difficulty_of:
  en: "DM's ruling on %{about}: %{word} (DC %{dc})."
  zh-TW: "地下城主裁定「%{about}」：%{word}（難度 %{dc}）。"
world.ruled.edge:
  en: "DM's ruling: %{word}."
  zh-TW: "地下城主裁定：%{word}。"
world.ruled.hazard:
  en: "DM's ruling: a %{word} hazard (%{what})."
  zh-TW: "地下城主裁定險境「%{what}」：%{word}。"
world.ruled.reward:
  en: "DM's ruling: a %{word} reward (%{reason})."
  zh-TW: "地下城主裁定：%{word}獎勵（%{reason}）。"
world.ruled.fight:
  en: "DM's ruling: a fight worth %{xp} XP, of the %{budget} allowed."
  zh-TW: "地下城主裁定：一場 %{xp} 經驗值的戰鬥（上限 %{budget}）。"
world.dealt.bought:
  en: "You buy %{goods} from %{name} for %{coins} (purse: %{purse})."
  zh-TW: "你花 %{coins}向%{name}買了%{goods}（錢袋：%{purse}）。"
world.dealt.sold:
  en: "You sell %{goods} to %{name} for %{coins} (purse: %{purse})."
  zh-TW: "你把%{goods}賣給%{name}，得到 %{coins}（錢袋：%{purse}）。"
world.dealt.gave:
  en: "You give %{goods} to %{name}."
  zh-TW: "你把%{goods}交給%{name}。"
world.carried_over:
  en: "The old save is carried over."
  zh-TW: "舊存檔已匯入。"
world.unplaced:
  en: "The old save has %{what}, which has no place in this adventure."
  zh-TW: "舊存檔裡的 %{what} 在這個冒險中沒有對應的位置。"
world.time:
  en: "day %{day}, %{clock}"
  zh-TW: "第 %{day} 天 %{clock}"
world.night:
  en: "%{time}, night"
  zh-TW: "%{time}，夜晚"
world.whereabouts:
  en: "%{place}, %{time}"
  zh-TW: "%{place}，%{time}"
world.coin.gp:
  en: "%{count} gp"
  zh-TW: "%{count} 金幣"
world.coin.sp:
  en: "%{count} sp"
  zh-TW: "%{count} 銀幣"
world.coin.cp:
  en: "%{count} cp"
  zh-TW: "%{count} 銅幣"
world.barrier.barred:
  en: "it is barred."
  zh-TW: "此路不通。"
world.barrier.guarded:
  en: "%{guard} guards it. Win them over, or fight."
  zh-TW: "%{guard}守在那裡。得說服對方，或是動手。"
world.barrier.sneakable:
  en: "%{guard} guards it. Win them over, slip past (Stealth), or fight."
  zh-TW: "%{guard}守在那裡。可以說服對方、溜過去（隱匿），或是動手。"
world.barrier.locked:
  en: "it is locked, and needs its key."
  zh-TW: "上了鎖，需要鑰匙。"
world.barrier.pickable:
  en: "it is locked. It can be picked (Sleight of Hand) or forced (Athletics)."
  zh-TW: "上了鎖。可以撬開（巧手）或撞開（運動）。"
world.word.hostile:
  en: "hostile"
  zh-TW: "敵對"
world.word.indifferent:
  en: "indifferent"
  zh-TW: "中立"
world.word.friendly:
  en: "friendly"
  zh-TW: "友善"
world.word.very-easy:
  en: "very easy"
  zh-TW: "非常簡單"
world.word.easy:
  en: "easy"
  zh-TW: "簡單"
world.word.medium:
  en: "medium"
  zh-TW: "中等"
world.word.hard:
  en: "hard"
  zh-TW: "困難"
world.word.very-hard:
  en: "very hard"
  zh-TW: "非常困難"
world.word.nearly-impossible:
  en: "nearly impossible"
  zh-TW: "幾乎不可能"
world.word.minor:
  en: "minor"
  zh-TW: "輕微"
world.word.dangerous:
  en: "dangerous"
  zh-TW: "危險"
world.word.deadly:
  en: "deadly"
  zh-TW: "致命"
world.size.minor:
  en: "minor"
  zh-TW: "小額"
world.size.moderate:
  en: "moderate"
  zh-TW: "一般"
world.size.major:
  en: "major"
  zh-TW: "豐厚"
world.no_room:
  en: "%{name} would come along, but the party is full."
  zh-TW: "%{name}願意同行，但隊伍已經滿了。"
world.departed:
  en: "%{name} is no longer here."
  zh-TW: "%{name}離開了。"
world.passable:
  en: "You can now go to %{to}."
  zh-TW: "現在可以前往%{to}了。"
world.quiet:
  en: "All is quiet."
  zh-TW: "四下平靜。"
world.dealt.paid:
  en: "You give %{coins} to %{name} (purse: %{purse})."
  zh-TW: "你給了%{name} %{coins}（錢袋：%{purse}）。"
world.obliged:
  en: "%{name} is pleased: your next check to sway them has advantage."
  zh-TW: "%{name}領了這份情：下一次打動對方的檢定具有優勢。"
world.took_back:
  en: "%{name} sees you take the gift back, and owes you nothing."
  zh-TW: "%{name}看著你把禮物拿回去，這份人情也就不算數了。"
world.murdered:
  en: "Killing %{name} was murder, and it will be remembered."
  zh-TW: "殺害%{name}是謀殺，這筆帳不會被忘記。"
world.witnessed:
  en: "%{name} saw it, and wants nothing more to do with you."
  zh-TW: "%{name}全看見了，再也不想理你。"
world.bloodshed:
  en: "Townsfolk have died at the party's hands, and it will be remembered."
  zh-TW: "有鎮民死在你們手上，這筆帳不會被忘記。"
world.word.murdered:
  en: "murdered by the party"
  zh-TW: "遭隊伍殺害"
world.together:
  en: "Group check: %{passed} of %{of} passed, and half is enough."
  zh-TW: "團體檢定：%{of} 人中有 %{passed} 人成功，達到半數就算通過。"
world.wears_off:
  en: "%{condition} wears off in %{time}."
  zh-TW: "%{condition}狀態會在 %{time}後解除。"
