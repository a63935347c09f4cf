"""Prints the seconds that dnd5e-engine takes for a fight of four fighters against four goblins.

The sides start face to face, and the fighters carry bows, so that no time goes on steering them.
"""

import asyncio
import random
import time

import dnd5e_engine as engine

FIGHTS = 40
LONGEST_FIGHT = 400


def fighter(row: int, initiative: int) -> engine.PartyMemberSpec:
    return engine.PartyMemberSpec(
        entity_id=f"char:{row}",
        name="Fighter",
        initiative=initiative,
        hp_current=12,
        hp_max=12,
        ac=16,
        attack_bonus=5,
        dexterity=16,
        class_slug="fighter",
        equipment=("shortbow",),
        zone_id=engine.cell_id(0, row),
    )


def goblin(row: int, initiative: int) -> engine.EncounterMemberSpec:
    return engine.EncounterMemberSpec(
        entity_id=f"mon:{row}",
        entity_type="Monster",
        name="Goblin",
        initiative=initiative,
        hp_current=10,
        hp_max=10,
        ac=15,
        monster_template_slug="goblin-warrior",
        zone_id=engine.cell_id(2, row),
    )


async def fight(seed: int) -> None:
    dice = random.Random(seed)
    started = await engine.start_combat(
        session_id=str(seed),
        party=[fighter(row, dice.randint(1, 20)) for row in range(4)],
        encounter=[goblin(row, dice.randint(1, 20)) for row in range(4)],
        grid_scene=engine.GridScene(width=10, height=10),
        rng_seed=seed,
    )
    for _ in range(LONGEST_FIGHT):
        live = engine.get_live(started.handle)
        foes = sorted(live.encounter_ids - live.dead_ids)
        if live.ended or not foes or all(live.tracked_hp[hero] == 0 for hero in live.party_ids):
            await engine.end_combat(started.handle)
            return
        actor = live.initiative[live.current_turn_index].entity_id
        if actor in live.encounter_ids:
            await engine.advance_monster_turn(started.handle)
        else:
            attack = engine.PlayerIntent(intent_type="attack", target_id=foes[0], weapon_id="shortbow")
            intent = attack if live.tracked_hp[actor] > 0 else engine.PlayerIntent(intent_type="pass")
            await engine.submit_player_intent(started.handle, actor_id=actor, intent=intent)
    raise RuntimeError("the fight did not end")


async def main() -> None:
    # The first fight loads the rules.
    await fight(FIGHTS)
    started = time.perf_counter()
    for seed in range(FIGHTS):
        await fight(seed)
    print((time.perf_counter() - started) / FIGHTS)


asyncio.run(main())
