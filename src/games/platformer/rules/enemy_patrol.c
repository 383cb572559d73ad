/* Collides the hero with the enemies that follow fixed routes. Only those nearby cost any time. */
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"

void platformer_foes_tick(Scene *scene, const Course *course)
{
    const Box hero = hero_box(&scene->hero);
    const IndexRange near =
        platformer_course_near(course, course->foes_before, hero.min.x, hero.max.x);
    bool stomped = false;

    for (int i = near.first; i < near.end && !stomped; i++) {
        const Foe *foe = &course->foes[i];
        if (!box_overlaps(foe->range, hero) || bit_is_set(scene->beaten, i))
            continue;
        const FoeKind *kind = &PLATFORMER_FOES[foe->type];
        const FoePose pose = platformer_foe_pose(foe, platformer_foe_time(scene));
        stomped = kind->stompable && platformer_stomp(scene, pose.box);
        if (stomped) {
            bit_flip(scene->beaten, i);
            carry_add_score(&scene->carry, FOE_POINTS);
            platformer_burst(scene, box_center(pose.box), BURST_STOMP);
        } else if (pose.present) {
            platformer_threaten(scene, pose.box);
        }
    }
}
