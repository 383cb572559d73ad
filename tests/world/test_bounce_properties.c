/* Random flights through random closed rooms. The reference shares no code with the module: it
 * walks each leg of a flight in small steps and measures the distance to all that is near. */
#include "base/basics.h"
#include "support/check.h"
#include "world/bounce.h"

enum { ROOM_COLUMNS = 24, ROOM_ROWS = 12, FLIGHTS = 3000 };
#define REFERENCE_STEP 0.05
#define TOUCHING (3 * SKIN)

/* Centred on x = 0, where mirroring loses no bits. */
typedef struct {
    bool solid[ROOM_ROWS][ROOM_COLUMNS];
    Vec2 tile_size;
    MovingBox box;
    int box_count;
    BallStep flight;
} Room;

static bool is_solid(const Room *room, int column, int row)
{
    column += ROOM_COLUMNS / 2;
    return column < 0 || column >= ROOM_COLUMNS || row < 0 || row >= ROOM_ROWS ||
           room->solid[row][column];
}

static Solidity solidity_in(const void *context, int column, int row)
{
    return is_solid(context, column, row) ? SOLIDITY_FULL : SOLIDITY_NONE;
}

static double distance_to(double x, double y, double left, double top, Vec2 size)
{
    const double dx = fmax(fmax(left - x, x - left - size.x), 0);
    const double dy = 2 * fmax(fmax(top - y, y - top - size.y), 0);
    return sqrt(dx * dx + dy * dy);
}

static double distance_to_tile(const Room *room, double x, double y, int column, int row)
{
    const Vec2 size = room->tile_size;
    return distance_to(x, y, column * (double)size.x, row * (double)size.y, size);
}

static double distance_to_box(const Room *room, double x, double y, double time)
{
    const MovingBox *box = &room->box;
    if (room->box_count == 0)
        return HUGE_VAL;
    return distance_to(x, y, box->box.min.x + box->motion.x * time,
                       box->box.min.y + box->motion.y * time, vec_sub(box->box.max, box->box.min));
}

/* No ball is wider than a tile, so only the nine around it matter. */
static double distance_to_tiles(const Room *room, double x, double y)
{
    double nearest = HUGE_VAL;
    for (int i = 0; i < 9; i++) {
        const int column = (int)floor(x / room->tile_size.x) + i % 3 - 1;
        const int row = (int)floor(y / room->tile_size.y) + i / 3 - 1;
        if (is_solid(room, column, row))
            nearest = fmin(nearest, distance_to_tile(room, x, y, column, row));
    }
    return nearest;
}

/* A third of all values are whole quarters, which makes for exact corners and ties. */
static Vec2 random_vec(Random *random, Vec2 low, Vec2 high)
{
    const float x = random_float(random, low.x, high.x);
    const float y = random_float(random, low.y, high.y);
    return random_percent(random, 33) ? (Vec2){roundf(4 * x) / 4, roundf(4 * y) / 4} : (Vec2){x, y};
}

static Vec2 random_motion(Random *random)
{
    static const float SPEEDS[] = {0.5f, 3, 20, 100};
    const float speed = SPEEDS[random_int(random, 0, COUNT_OF(SPEEDS) - 1)];
    return random_vec(random, (Vec2){-speed, -speed}, (Vec2){speed, speed});
}

static Room random_room(uint32_t seed)
{
    Random random = random_seeded(seed, 0);
    Room room = {.tile_size = {seed % 2 == 0 ? 1 : 4, 1}, .box_count = seed % 3 == 0};
    const Vec2 low = {-room.tile_size.x * ROOM_COLUMNS / 2, 0};
    const Vec2 high = {-low.x, ROOM_ROWS};
    const int percent = random_int(&random, 0, 40);
    Circle *ball = &room.flight.ball;

    for (int i = 0; i < ROOM_ROWS * ROOM_COLUMNS; i++)
        room.solid[i / ROOM_COLUMNS][i % ROOM_COLUMNS] = random_percent(&random, percent);
    room.box.box = box_at(random_vec(&random, low, high), (Vec2){7, 1});
    room.box.motion.x = random_motion(&random).x;
    room.flight.velocity = random_motion(&random);
    ball->radius = random_float(&random, 0.1f, 0.9f);
    do
        ball->center = random_vec(&random, low, high);
    while (fmin(distance_to_tiles(&room, ball->center.x, ball->center.y),
                distance_to_box(&room, ball->center.x, ball->center.y, 0)) < ball->radius + SKIN);
    return room;
}

static Room mirrored(const Room *room)
{
    Room mirror = *room;

    for (int row = 0; row < ROOM_ROWS; row++)
        for (int column = 0; column < ROOM_COLUMNS; column++)
            mirror.solid[row][column] = room->solid[row][ROOM_COLUMNS - 1 - column];
    mirror.box.box.min.x = -room->box.box.max.x;
    mirror.box.box.max.x = -room->box.box.min.x;
    mirror.box.motion.x *= -1;
    mirror.flight.ball.center.x *= -1;
    mirror.flight.velocity.x *= -1;
    return mirror;
}

static bool fly_a_leg(Room *room, Contact *contact)
{
    const TileMap map = {.tile_size = room->tile_size, .solidity = solidity_in, .context = room};
    return bounce_next(&room->flight, &(Obstacles){&map, &room->box, room->box_count}, contact);
}

static void check_leg_is_free(const Room *room, const BallStep *before, uint32_t seed)
{
    const BallStep *after = &room->flight;
    const Vec2 from = before->ball.center;
    const Vec2 way = vec_sub(after->ball.center, from);
    const int steps = 1 + (int)(vec_length(way) / REFERENCE_STEP);

    for (int i = 0; i <= steps; i++) {
        const double share = (double)i / steps;
        const double x = from.x + way.x * share;
        const double y = from.y + way.y * share;
        const double time = before->elapsed + (after->elapsed - before->elapsed) * share;
        require(distance_to_tiles(room, x, y) >= after->ball.radius, "seed %u: in a tile", seed);
        require(after->crushed ||
                    distance_to_box(room, x, y, time) >= after->ball.radius - TOUCHING,
                "seed %u: in the box", seed);
    }
}

static void check_contact_touches(const Room *room, const Contact *contact, uint32_t seed)
{
    const Circle ball = room->flight.ball;

    require(contact->tile_count > 0 || contact->box == 0, "seed %u: a contact with nothing", seed);
    for (int i = 0; i < contact->tile_count; i++) {
        const int column = contact->tiles[i].column;
        const int row = contact->tiles[i].row;
        assert_true(is_solid(room, column, row));
        assert_near(distance_to_tile(room, ball.center.x, ball.center.y, column, row), ball.radius,
                    TOUCHING);
    }
}

TEST(test_a_ball_never_enters_anything_and_turns_only_where_it_touches)
{
    int contacts = 0;
    int box_contacts = 0;

    for (uint32_t seed = 0; seed < FLIGHTS; seed++) {
        Room room = random_room(seed);
        const Vec2 velocity = room.flight.velocity;
        Contact contact;

        for (bool flying = true; flying;) {
            const BallStep before = room.flight;
            flying = fly_a_leg(&room, &contact);
            check_leg_is_free(&room, &before, seed);
            if (flying)
                check_contact_touches(&room, &contact, seed);
            box_contacts += flying && contact.box == 0;
        }
        contacts += room.flight.contacts;
        assert_near(fabsf(room.flight.velocity.x), fabsf(velocity.x), 0);
        assert_near(fabsf(room.flight.velocity.y), fabsf(velocity.y), 0);
    }
    assert_true(contacts > FLIGHTS && box_contacts > FLIGHTS / 50);
}

TEST(test_bounces_lose_no_distance)
{
    for (uint32_t seed = 1; seed < FLIGHTS; seed += 3) {
        Room room = random_room(seed);
        Contact contact;
        float flown = 0;

        for (bool flying = true; flying;) {
            const Vec2 from = room.flight.ball.center;
            flying = fly_a_leg(&room, &contact);
            flown += vec_length(vec_sub(room.flight.ball.center, from));
        }
        if (room.flight.contacts < BOUNCE_MAX_CONTACTS)
            assert_near(flown, vec_length(room.flight.velocity), 0.01);
    }
}

TEST(test_mirrored_rooms_give_mirrored_flights)
{
    for (uint32_t seed = 0; seed < FLIGHTS; seed++) {
        Room room = random_room(seed);
        Room mirror = mirrored(&room);
        Contact contact;

        while (fly_a_leg(&room, &contact))
            assert_true(fly_a_leg(&mirror, &contact));
        assert_false(fly_a_leg(&mirror, &contact));
        assert_near(mirror.flight.ball.center.x, -room.flight.ball.center.x, 0);
        assert_near(mirror.flight.ball.center.y, room.flight.ball.center.y, 0);
        assert_int_equal(mirror.flight.crushed, room.flight.crushed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_ball_never_enters_anything_and_turns_only_where_it_touches),
        cmocka_unit_test(test_bounces_lose_no_distance),
        cmocka_unit_test(test_mirrored_rooms_give_mirrored_flights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
