#include "store/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/arcade_limits.h"

typedef struct {
    Presence presence;
    char knock; /* the one byte that others write */
} Record;

static Path seats_path(const Path *arcade)
{
    return path_join(arcade, ".seats");
}

static off_t offset_of(int seat)
{
    return (off_t)sizeof(Record) * seat;
}

/* A record may be read while it is written, so nothing in it is taken on trust. */
static bool is_present(Presence *presence, int seat)
{
    Match *match = &presence->match;

    if (presence->occupant.seat != seat || presence->occupant.pid <= 0 ||
        kill(presence->occupant.pid, 0) != 0)
        return false;
    presence->name[sizeof presence->name - 1] = '\0';
    presence->caption[sizeof presence->caption - 1] = '\0';
    presence->activity = clamp_int(presence->activity, 0, ACTIVITY_COUNT - 1);
    match->game[sizeof match->game - 1] = '\0';
    match->count = clamp_int(match->count, 0, MATCH_PLACES);
    return true;
}

static Company read_company(int descriptor, int own_seat)
{
    struct stat status;

    if (fstat(descriptor, &status) != 0)
        return (Company){0};

    const size_t size =
        (size_t)earlier(status.st_size, offset_of(ARCADE_MAX_SEATS)) + sizeof(Record);
    Record *records = calloc(1, size);
    const ssize_t length = records ? pread(descriptor, records, size, 0) : 0;
    /* The presences are moved to the front of the same memory. */
    Company company = {.all = (Presence *)records};

    for (int seat = 0; offset_of(seat) + (off_t)sizeof(Presence) <= length; seat++)
        if (seat != own_seat && is_present(&records[seat].presence, seat))
            memmove(&company.all[company.count++], &records[seat], sizeof(Presence));
    return company;
}

Company seat_company(const Seat *seat)
{
    return seat->is_taken ? read_company(seat->descriptor, seat->presence.occupant.seat)
                          : (Company){0};
}

/* Reads the records in order, a few at a time, so that it takes no memory however many there are.
 */
typedef struct {
    int descriptor;
    int seat; /* of the next record */
    int first, count;
    Record records[32];
} SeatScan;

/* NULL after the last. */
static Presence *scan_next(SeatScan *scan)
{
    if (scan->seat == scan->first + scan->count) {
        const ssize_t length = scan->seat < ARCADE_MAX_SEATS
                                   ? pread(scan->descriptor, scan->records, sizeof scan->records,
                                           offset_of(scan->seat))
                                   : 0;

        if (length < (ssize_t)sizeof(Presence))
            return NULL;
        scan->first = scan->seat;
        scan->count = 1 + (int)(((size_t)length - sizeof(Presence)) / sizeof(Record));
    }
    return &scan->records[scan->seat++ - scan->first].presence;
}

int seat_count_watchers(Seat *seat)
{
    SeatScan scan = {.descriptor = seat->descriptor};
    int watchers = 0;

    if (!seat->may_be_watched)
        return 0;
    for (Presence *other; (other = scan_next(&scan));)
        watchers += occupants_match(other->watched, seat->presence.occupant) &&
                    is_present(other, scan.seat - 1);
    seat->may_be_watched = watchers > 0;
    return watchers;
}

Company seats_company(const Path *arcade)
{
    const int descriptor = open(seats_path(arcade).text, O_RDONLY | O_NONBLOCK);
    const Company company = read_company(descriptor, -1);

    if (descriptor >= 0)
        close(descriptor);
    return company;
}

static bool lock_seat(int descriptor, int seat)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = seat, .l_len = 1};
    return fcntl(descriptor, F_SETLK, &lock) == 0;
}

/* A try costs more the more locks there are, so the seats that look free come first. The others may
 * be those of processes that were killed. */
static int lock_free_seat(int descriptor, int seat_count)
{
    SeatScan scan = {.descriptor = descriptor};

    for (const Presence *held; scan.seat < seat_count && (held = scan_next(&scan));)
        if (held->occupant.pid == 0 && lock_seat(descriptor, scan.seat - 1))
            return scan.seat - 1;
    for (int i = 0; i < seat_count; i++) {
        const int seat = (scan.seat + i) % seat_count;
        if (lock_seat(descriptor, seat))
            return seat;
    }
    return -1;
}

static bool is_alone(int descriptor)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
}

SeatResult seat_take(Seat *seat, const Path *arcade, int seat_count, Error *error)
{
    const Path path = seats_path(arcade);

    *seat = (Seat){0};
    if (!folder_make(arcade, error))
        return SEAT_FAILED;

    /* One that root once left cannot be written, but it can be replaced. */
    if (access(path.text, W_OK) != 0 && errno == EACCES)
        unlink(path.text);

    /* It stays open to the end: closing any descriptor of this file would release the lock. */
    const int descriptor = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        file_error(error, path.text);
        return SEAT_FAILED;
    }
    const int number = lock_free_seat(descriptor, seat_count);
    /* After a restart of the machine, the old records' pids may belong to other processes. */
    if (number < 0 || (is_alone(descriptor) && ftruncate(descriptor, 0) != 0)) {
        close(descriptor);
        return SEAT_NONE_FREE;
    }
    *seat =
        (Seat){.is_taken = true, .descriptor = descriptor, .presence.occupant = {number, getpid()}};
    return SEAT_TAKEN;
}

static void write_presence(Seat *seat, const Presence *presence)
{
    if (pwrite(seat->descriptor, presence, sizeof *presence,
               offset_of(seat->presence.occupant.seat)) > 0)
        seat->presence = *presence;
}

void seat_publish(Seat *seat, const Presence *presence)
{
    Presence next = *presence;

    next.occupant = seat->presence.occupant;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): other padding costs only a write. */
    if (seat->is_taken && memcmp(&next, &seat->presence, sizeof next) != 0)
        write_presence(seat, &next);
}

void seat_leave(Seat *seat)
{
    if (!seat->is_taken)
        return;
    write_presence(seat, &(Presence){0});
    close(seat->descriptor);
    *seat = (Seat){0};
}

bool seat_look_again(const Seat *seat, Presence *presence)
{
    const Occupant known = presence->occupant;
    Presence fresh;

    if (!seat->is_taken ||
        pread(seat->descriptor, &fresh, sizeof fresh, offset_of(known.seat)) != sizeof fresh ||
        !occupants_match(fresh.occupant, known) || !is_present(&fresh, known.seat))
        return false;
    *presence = fresh;
    return true;
}

static off_t knock_offset(Occupant occupant)
{
    return offset_of(occupant.seat) + (off_t)offsetof(Record, knock);
}

static bool set_knock(const Seat *seat, Occupant player, char knock)
{
    return seat->is_taken && pwrite(seat->descriptor, &knock, 1, knock_offset(player)) == 1;
}

void seat_knock(const Seat *seat, Occupant player)
{
    set_knock(seat, player, 1);
}

bool seat_take_knock(Seat *seat)
{
    const Occupant own = seat->presence.occupant;
    char knock = 0;

    if (!seat->is_taken || pread(seat->descriptor, &knock, 1, knock_offset(own)) != 1 || !knock)
        return false;
    seat->may_be_watched = true;
    return set_knock(seat, own, 0);
}

static int compare_presences(const void *left, const void *right)
{
    static const int ORDER[ACTIVITY_COUNT] = {
        [ACTIVITY_LOBBY] = -3, [ACTIVITY_PLAYING] = -2, [ACTIVITY_PAUSED] = -1};
    const Presence *a = left;
    const Presence *b = right;

    return ORDER[a->activity] != ORDER[b->activity] ? ORDER[a->activity] - ORDER[b->activity]
                                                    : a->occupant.seat - b->occupant.seat;
}

static int compare_visitors(const void *left, const void *right)
{
    const Presence *a = left;
    const Presence *b = right;

    return a->visitor != b->visitor ? (a->visitor < b->visitor ? -1 : 1) : compare_presences(a, b);
}

void company_sort(Company *company)
{
    Presence *all = company->all;
    int kept = 1;

    if (company->count == 0)
        return;
    qsort(all, (size_t)company->count, sizeof *all, compare_visitors);
    for (int i = 1; i < company->count; i++)
        if (all[i].visitor == 0 || all[i].visitor != all[kept - 1].visitor)
            all[kept++] = all[i];
    company->count = kept;
    qsort(all, (size_t)kept, sizeof *all, compare_presences);
}

static const Presence *busier(const Presence *found, const Presence *other)
{
    return !found || compare_presences(other, found) < 0 ? other : found;
}

const Presence *company_find(const Company *company, uint64_t visitor)
{
    const Presence *found = NULL;

    for (int i = 0; i < company->count && visitor != 0; i++)
        if (company->all[i].visitor == visitor)
            found = busier(found, &company->all[i]);
    return found;
}

const Presence *company_find_run(const Company *company, uint64_t run)
{
    const Presence *found = NULL;

    for (int i = 0; i < company->count; i++)
        if (company->all[i].run == run)
            found = busier(found, &company->all[i]);
    return found;
}
