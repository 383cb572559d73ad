#include "store/seats.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Seat seats_take(const Path *arcade, const ArcadeLimits *limits, Error *error)
{
    if (!folder_make(arcade, error))
        return SEAT_FAILED;

    /* A seat is a lock on one byte of this file, which stays open for good. */
    const Path path = path_join(arcade, ".seats");
    const int descriptor = open(path.text, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        error_in(error, path.text, "%s", strerror(errno));
        return SEAT_FAILED;
    }
    for (int seat = 0; seat < limits->seats; seat++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = seat, .l_len = 1};
        if (fcntl(descriptor, F_SETLK, &lock) == 0)
            return SEAT_TAKEN;
    }
    close(descriptor);
    return SEAT_NONE_FREE;
}
