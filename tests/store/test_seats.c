/* Seats in a large arcade, each held by a process of its own. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/seats.h"
#include "support/check.h"
#include "support/scratch.h"

enum { OTHERS = 150 };

typedef struct {
    int ready[2], leave[2]; /* pipes */
    pid_t pids[OTHERS];
} Crowd;

/* The exit status says whether somebody knocked. */
static void sit_until_told(const Crowd *crowd, const Path *arcade, int score)
{
    Seat seat;
    char byte = 0;

    close(crowd->leave[1]);
    if (seat_take(&seat, arcade, OTHERS + 1, &(Error){0}) == SEAT_TAKEN)
        seat_publish(&seat, &(Presence){.score = score});
    if (write(crowd->ready[1], &byte, 1) != 1 || read(crowd->leave[0], &byte, 1) != 0)
        _exit(2);
    _exit(seat_take_knock(&seat));
}

static Crowd gather(const Path *arcade)
{
    Crowd crowd;
    char byte;

    assert_true(pipe(crowd.ready) == 0 && pipe(crowd.leave) == 0);
    for (int i = 0; i < OTHERS; i++) {
        if ((crowd.pids[i] = fork()) == 0)
            sit_until_told(&crowd, arcade, i + 1);
        assert_int_equal(read(crowd.ready[0], &byte, 1), 1);
    }
    return crowd;
}

static void dismiss(const Crowd *crowd, int knocked)
{
    close(crowd->leave[1]);
    for (int i = 0; i < OTHERS; i++) {
        int status;
        assert_int_equal(waitpid(crowd->pids[i], &status, 0), crowd->pids[i]);
        assert_true(WIFEXITED(status) && WEXITSTATUS(status) == (i == knocked));
    }
    close(crowd->leave[0]);
    close(crowd->ready[0]);
    close(crowd->ready[1]);
}

HOME_TEST(test_every_seat_of_a_large_arcade_is_seen_and_hears_only_its_own_knock)
{
    enum { KNOCKED = 100 };
    const Crowd crowd = gather(&home->state);
    Seat seat;

    assert_int_equal(seat_take(&seat, &home->state, OTHERS, &(Error){0}), SEAT_NONE_FREE);
    assert_int_equal(seat_take(&seat, &home->state, OTHERS + 1, &(Error){0}), SEAT_TAKEN);
    seat_publish(&seat, &(Presence){.score = OTHERS + 1});

    const Company company = seat_company(&seat);
    assert_int_equal(company.count, OTHERS);
    for (int i = 0; i < OTHERS; i++) {
        Presence again = {.occupant = company.all[i].occupant};
        assert_true(seat_look_again(&seat, &again));
        assert_int_equal(company.all[i].score, i + 1);
        assert_int_equal(again.score, i + 1);
    }
    seat_knock(&seat, company.all[KNOCKED].occupant);
    dismiss(&crowd, KNOCKED);
    free(company.all);
    seat_leave(&seat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_every_seat_of_a_large_arcade_is_seen_and_hears_only_its_own_knock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
